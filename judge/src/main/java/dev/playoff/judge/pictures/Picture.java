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
import java.util.function.Function;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A photo's pixels, ready to send. It is decoded once, and only compressed copies stay in memory.
 * Pictures are equal when their pixels are, whatever files they came from.
 */
public final class Picture {

  private static final int THUMBNAIL = 256;

  private final String hash;
  private final Supplier<byte[]> full;
  private final byte[] reduced;
  private final boolean smaller;
  private final byte[] thumbnail;

  private Picture(BufferedImage image, Supplier<byte[]> full) {
    this.full = full;
    hash = hash(image);
    BufferedImage sent = Scaling.by(image, Scaling.legible(image.getWidth(), image.getHeight()));
    smaller = sent.getWidth() < image.getWidth();
    reduced = Jpeg.encode(sent);
    thumbnail = Jpeg.encode(Scaling.within(sent, THUMBNAIL));
  }

  /** The exception's message says, after the file's name, why it is no usable photo. */
  public static Picture read(Path file) throws IOException {
    return decode(file, image -> new Picture(image, () -> fullSize(file)));
  }

  public static Picture of(BufferedImage image) {
    BufferedImage pixels = Pixels.of(image);
    return new Picture(pixels, () -> fullSize(pixels));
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
    return content(full.get());
  }

  BufferedImage thumbnail() {
    try {
      return ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(thumbnail)));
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

  private static byte[] fullSize(Path file) {
    try {
      return decode(file, Picture::fullSize);
    } catch (IOException e) {
      throw new OurFailure(file + " changed while it was being judged.", e);
    }
  }

  private static byte[] fullSize(BufferedImage image) {
    return Jpeg.encode(Scaling.within(image, Scaling.LONGEST_SIDE));
  }

  private static <T> T decode(Path file, Function<BufferedImage, T> use) throws IOException {
    try (InputStream content = Files.newInputStream(file)) {
      return Decoding.decode(content, use);
    }
  }

  private static String hash(BufferedImage image) {
    return image.getWidth() + "-" + Hashing.sha256().hashBytes(Pixels.bytes(image));
  }
}
