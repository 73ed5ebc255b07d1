package dev.playoff.core.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.document.YamlFile;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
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
  private static final int MOST_BYTES = 1 << 20;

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
    try (InputStream in = open(file)) {
      byte[] content = in.readNBytes(MOST_BYTES + 1);
      if (content.length > MOST_BYTES) {
        throw complaint.apply(file + " is larger than the limit of 1 MiB.");
      }
      return content;
    } catch (NoSuchFileException e) {
      throw complaint.apply("there is no file " + file + ".");
    } catch (IOException e) {
      throw complaint.apply(file + " cannot be read: " + e.getMessage());
    }
  }

  private static InputStream open(String file) throws IOException {
    if (!file.startsWith(BUNDLED)) {
      return Files.newInputStream(Path.of(file));
    }
    InputStream in =
        ContestFolder.class.getResourceAsStream("/contests/" + file.substring(BUNDLED.length()));
    if (in == null) {
      throw new NoSuchFileException(file);
    }
    return in;
  }
}
