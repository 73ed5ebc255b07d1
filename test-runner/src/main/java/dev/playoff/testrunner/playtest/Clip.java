package dev.playoff.testrunner.playtest;

import com.google.common.primitives.Bytes;
import dev.playoff.testrunner.recording.Recording;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;

/** A few seconds of play, as an animated WebP whose pictures the browser has already encoded. */
final class Clip {
  static final String FILE = "clip.webp";

  private static final int MILLIS_EACH = 250;

  private Clip() {}

  /** Empty if there are too few pictures to move. */
  static Optional<byte[]> of(Recording recording) {
    return recording.film().size() < 2
        ? Optional.empty()
        : Optional.of(animate(recording.film().values()));
  }

  /** Wraps still pictures of one size in the container's animation chunks. */
  private static byte[] animate(Collection<byte[]> stills) {
    ByteArrayOutputStream frames = new ByteArrayOutputStream();
    byte[] size = new byte[0];
    for (byte[] still : stills) {
      byte[] picture = lossyChunk(still);
      ByteBuffer header = ByteBuffer.wrap(picture).order(ByteOrder.LITTLE_ENDIAN);
      size = numbers(3, (header.getShort(14) & 0x3fff) - 1, (header.getShort(16) & 0x3fff) - 1);
      frames.writeBytes(chunk("ANMF", numbers(3, 0, 0), size, numbers(4, MILLIS_EACH), picture));
    }
    int animated = 2;
    return chunk(
        "RIFF",
        ascii("WEBP"),
        chunk("VP8X", numbers(4, animated), size),
        chunk("ANIM", numbers(3, 0, 0)),
        frames.toByteArray());
  }

  private static byte[] lossyChunk(byte[] still) {
    ByteBuffer file = ByteBuffer.wrap(still).order(ByteOrder.LITTLE_ENDIAN);
    int start = 12;
    while (true) {
      int end = start + 8 + (file.getInt(start + 4) + 1) / 2 * 2;
      if (Arrays.equals(still, start, start + 4, ascii("VP8 "), 0, 4)) {
        return Arrays.copyOfRange(still, start, end);
      }
      start = end;
    }
  }

  private static byte[] chunk(String name, byte[]... parts) {
    byte[] content = Bytes.concat(parts);
    return Bytes.concat(ascii(name), numbers(4, content.length), content);
  }

  /** Little-endian, each in this many bytes. */
  private static byte[] numbers(int width, int... values) {
    byte[] bytes = new byte[width * values.length];
    for (int index = 0; index < bytes.length; index++) {
      bytes[index] = (byte) (values[index / width] >> (8 * (index % width)));
    }
    return bytes;
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
