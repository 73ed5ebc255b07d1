package dev.playoff.core.document;

import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a file that a user named, up to a limit. */
public final class UserFile {
  /** The limit for what people write by hand: YAML and prompts. */
  public static final int TEXT_MIB = 1;

  private UserFile() {}

  public static byte[] read(Path file, int mostMib) {
    int most = mostMib << 20;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(most + 1);
      if (content.length > most) {
        throw new BadInput(file + ": larger than the limit of " + mostMib + " MiB.");
      }
      return content;
    } catch (NoSuchFileException e) {
      throw new BadInput(file + ": no such file.", e);
    } catch (IOException e) {
      throw new BadInput(file + ": cannot be read: " + e.getMessage(), e);
    }
  }
}
