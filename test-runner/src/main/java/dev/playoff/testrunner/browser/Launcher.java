package dev.playoff.testrunner.browser;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The script that starts Chromium in a sandbox that holds one entry's folder and no network. */
final class Launcher implements AutoCloseable {
  static final String ENTRY = "/entry";

  private final Path scratch;

  Launcher(Path entryFolder, int niceness) throws IOException {
    Path chromium = Driver.program();
    Sandbox sandbox = new Sandbox().readable(entryFolder, ENTRY);
    if (!chromium.startsWith("/usr/bin")) {
      Path installed = Objects.requireNonNull(chromium.getParent());
      sandbox.readable(installed, installed.toString());
    }
    String command =
        sandbox.command(List.of(chromium.toString())).stream()
            .map(Launcher::quoted)
            .collect(Collectors.joining(" "));
    scratch = Files.createTempDirectory("playoff-browser");
    Files.writeString(
        script(),
        "#!/bin/sh\necho $$ > %s\nexec nice -n %d %s \"$@\"\n"
            .formatted(quoted(scratch.resolve("pid").toString()), niceness, command));
    Files.setPosixFilePermissions(script(), PosixFilePermissions.fromString("rwx------"));
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  Path script() {
    return scratch.resolve("chromium");
  }

  /** The sandbox that the script started last. */
  ProcessHandle process() throws IOException {
    return ProcessHandle.of(Long.parseLong(Files.readString(scratch.resolve("pid")).strip()))
        .orElseThrow(() -> new OurFailure("The browser ended as soon as it had started."));
  }

  @Override
  public void close() throws IOException {
    MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
  }
}
