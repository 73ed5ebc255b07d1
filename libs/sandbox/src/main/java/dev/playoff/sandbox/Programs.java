package dev.playoff.sandbox;

import dev.playoff.core.fault.OurFailure;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds an installed program: {@code llama-server} by PLAYOFF_LLAMA_SERVER, else on the PATH. */
public final class Programs {
  private Programs() {}

  /** The program's real path, with links resolved, so that it can be bound into a sandbox. */
  public static Optional<Path> find(String name, String... otherNames) {
    return find(System.getenv(), name, otherNames);
  }

  static Optional<Path> find(Map<String, String> variables, String name, String... otherNames) {
    String chosen = variables.getOrDefault(variable(name), "");
    if (!chosen.isEmpty()) {
      if (!isProgram(Path.of(chosen))) {
        throw new OurFailure(variable(name) + " is '" + chosen + "', which is not a program.");
      }
      return Optional.of(real(Path.of(chosen)));
    }
    String[] folders = variables.getOrDefault("PATH", "").split(File.pathSeparator);
    return Stream.concat(Stream.of(name), Stream.of(otherNames))
        .flatMap(file -> Stream.of(folders).map(folder -> Path.of(folder, file)))
        .filter(path -> path.isAbsolute() && isProgram(path))
        .findFirst()
        .map(Programs::real);
  }

  /**
   * @param install the command that installs it, for the message if it is missing
   */
  public static Path require(String name, String install, String... otherNames) {
    return find(name, otherNames)
        .orElseThrow(
            () ->
                new OurFailure(
                    "%s is not installed. Run '%s', or set %s to its path."
                        .formatted(name, install, variable(name))));
  }

  private static String variable(String name) {
    return "PLAYOFF_" + name.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  private static boolean isProgram(Path path) {
    return Files.isRegularFile(path) && Files.isExecutable(path);
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
