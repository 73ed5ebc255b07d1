package dev.playoff.judge.pictures;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.hash.Hashing;
import dev.langchain4j.data.message.ImageContent;
import dev.playoff.core.fault.OurFailure;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Iterator;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A photo's pixels, ready to send. It is decoded once, and only compressed copies stay in memory.
 * Pictures are equal when their pixels are, whatever files they came from.
 */
public final class Picture {
  private static final long MOST_PIXELS = 50_000_000;
  private static final int THUMBNAIL = 256;

  private final String hash;
  private final Supplier<BufferedImage> original;
  private final byte[] reduced;
  private final boolean smaller;
  private final byte[] thumbnail;

  private Picture(BufferedImage image, Supplier<BufferedImage> original) {
    this.original = original;
    hash = hash(image);
    BufferedImage sent = Scaling.by(image, Scaling.legible(image.getWidth(), image.getHeight()));
    smaller = sent.getWidth() < image.getWidth();
    reduced = Jpeg.encode(sent);
    thumbnail = Jpeg.encode(Scaling.within(sent, THUMBNAIL));
  }

  /** The exception's message says, after the file's name, why it is no usable photo. */
  public static Picture read(Path file) throws IOException {
    return new Picture(
        decode(file),
        () -> {
          try {
            return decode(file);
          } catch (IOException e) {
            throw new OurFailure(file + " changed while it was being judged.", e);
          }
        });
  }

  public static Picture of(BufferedImage image) {
    return new Picture(image, () -> image);
  }

  @JsonValue
  public String hash() {
    return hash;
  }

  /** As small as it can be with its text still legible. */
  public ImageContent reduced() {
    return content(reduced);
  }

  /** Whether {@link #full} shows more than {@link #reduced}. */
  public boolean hasMoreDetail() {
    return smaller;
  }

  public ImageContent full() {
    return content(Jpeg.encode(Scaling.within(original.get(), Scaling.LONGEST_SIDE)));
  }

  BufferedImage thumbnail() {
    try {
      return decode(new ByteArrayInputStream(thumbnail));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Picture picture && hash.equals(picture.hash);
  }

  @Override
  public int hashCode() {
    return hash.hashCode();
  }

  static ImageContent content(byte[] jpeg) {
    return ImageContent.from(
        Base64.getEncoder().encodeToString(jpeg), "image/jpeg", ImageContent.DetailLevel.HIGH);
  }

  private static BufferedImage decode(Path file) throws IOException {
    try (InputStream content = Files.newInputStream(file)) {
      return decode(content);
    }
  }

  private static BufferedImage decode(InputStream content) throws IOException {
    try (ImageInputStream in = new MemoryCacheImageInputStream(content)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("it is not a PNG, JPEG, GIF or BMP picture");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
          throw new IOException("it has more than 50 million pixels");
        }
        return Scaling.opaque(reader.read(0));
      } catch (RuntimeException e) {
        throw new IOException("it is damaged", e);
      } finally {
        reader.dispose();
      }
    }
  }

  private static String hash(BufferedImage image) {
    return image.getWidth() + "-" + Hashing.sha256().hashBytes(Scaling.bytes(image));
  }
}
