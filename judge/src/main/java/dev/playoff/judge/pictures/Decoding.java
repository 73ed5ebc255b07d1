package dev.playoff.judge.pictures;

import com.google.common.base.Throwables;
import com.google.common.collect.Streams;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns a file into pixels. An exception's message says why it is no usable photo. */
final class Decoding {
  private static final int MOST_PIXELS = 50_000_000;
  private static final int LONGEST_SIDE = 30_000;

  // However many cores decode at once, they hold no more than the largest photo would.
  private static final Semaphore PIXELS = new Semaphore(MOST_PIXELS, true);

  private Decoding() {}

  /**
   * @param use makes something smaller of the pixels
   */
  static <T> T decode(InputStream content, Function<BufferedImage, T> use) throws IOException {
    try (ImageInputStream in = new MemoryCacheImageInputStream(content)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("it is not a PNG, JPEG, GIF or BMP picture");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        int pixels = pixels(reader);
        PIXELS.acquireUninterruptibly(pixels);
        try {
          return use.apply(Pixels.of(whole(reader)));
        } finally {
          PIXELS.release(pixels);
        }
      } catch (IIOException | EOFException | RuntimeException | OutOfMemoryError e) {
        // One very large array was refused, so the process itself is sound.
        boolean full = Throwables.getRootCause(e) instanceof OutOfMemoryError;
        throw new IOException(full ? "Java has too little memory to read it" : "it is damaged", e);
      } finally {
        reader.dispose();
      }
    }
  }

  private static int pixels(ImageReader reader) throws IOException {
    long width = reader.getWidth(0);
    long height = reader.getHeight(0);
    if (width * height > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE) {
      throw new IOException("it has more than 50 million pixels, or 30,000 on a side");
    }
    return (int) (width * height);
  }

  /** The JPEG reader paints what a cut-off file lacks grey, in which nothing is ever shown. */
  private static BufferedImage whole(ImageReader reader) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    ImageReadParam layout = reader.getDefaultReadParam();
    Streams.stream(reader.getImageTypes(0))
        .filter(Pixels::suits)
        .findFirst()
        .ifPresent(layout::setDestinationType);
    BufferedImage image = reader.read(0, layout);
    if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
      throw new IOException("it is cut off");
    }
    return image;
  }
}
