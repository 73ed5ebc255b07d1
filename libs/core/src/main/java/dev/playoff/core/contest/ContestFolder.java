package dev.playoff.core.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.document.UserFile;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The files that a contest names. A name that starts with {@code bundled:} means the same file in
 * every contest, so that a copy of a bundled folder works wherever it is put.
 *
 * @param location a folder on disk, or {@code bundled:} and a contest's name
 */
record ContestFolder(String location) {
  static final String BUNDLED = "bundled:";

  YamlFile yaml(String name, Function<String, BadInput> complaint) {
    return new YamlFile(locate(name), read(locate(name), complaint));
  }

  String text(String name, Function<String, BadInput> complaint) {
    try {
      String text =
          UTF_8.newDecoder().decode(ByteBuffer.wrap(read(locate(name), complaint))).toString();
      // The editor that saved a prompt must not change its hash.
      return text.replace("\uFEFF", "").lines().collect(Collectors.joining("\n")).strip();
    } catch (CharacterCodingException e) {
      throw complaint.apply(locate(name) + " is not UTF-8 text. Save it as UTF-8.");
    }
  }

  private String locate(String name) {
    if (name.startsWith(BUNDLED)) {
      return name;
    }
    return location.startsWith(BUNDLED)
        ? location + "/" + name
        : Path.of(location).resolve(name).toString();
  }

  private static byte[] read(String file, Function<String, BadInput> complaint) {
    if (!file.startsWith(BUNDLED)) {
      try {
        return UserFile.read(Path.of(file), UserFile.TEXT_MIB);
      } catch (BadInput e) {
        throw complaint.apply(String.valueOf(e.getMessage()));
      }
    }
    try (InputStream in =
        ContestFolder.class.getResourceAsStream("/contests/" + file.substring(BUNDLED.length()))) {
      if (in == null) {
        throw complaint.apply(file + ": no such file.");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
