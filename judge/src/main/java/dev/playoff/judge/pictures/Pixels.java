package dev.playoff.judge.pictures;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import javax.imageio.ImageTypeSpecifier;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Images whose bytes are red, green and blue, in that order. The codecs copy those by the line, and
 * Java's usual layouts byte by byte, which takes longer than the coding itself.
 */
final class Pixels {
  private static final ImageTypeSpecifier RGB = interleaved(0, 1, 2);
  private static final ImageTypeSpecifier RGBA = interleaved(0, 1, 2, 3);
  private static final int FULL = 255;

  private Pixels() {}

  /** Whether a picture is best decoded into this layout. */
  static boolean suits(ImageTypeSpecifier type) {
    return is(RGB, type) || is(RGBA, type);
  }

  static BufferedImage blank(int width, int height) {
    return RGB.createBufferedImage(width, height);
  }

  /** The same picture in this layout, on white where it is transparent. */
  static BufferedImage of(BufferedImage image) {
    ImageTypeSpecifier type = new ImageTypeSpecifier(image);
    if (is(RGB, type)) {
      return image;
    }
    return is(RGBA, type) ? onWhite(image) : redrawn(image);
  }

  static byte[] bytes(BufferedImage image) {
    return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }

  private static BufferedImage onWhite(BufferedImage image) {
    BufferedImage opaque = blank(image.getWidth(), image.getHeight());
    byte[] from = bytes(image);
    byte[] to = bytes(opaque);
    for (int pixel = 0; pixel < to.length / 3; pixel++) {
      int alpha = from[pixel * 4 + 3] & FULL;
      for (int band = 0; band < 3; band++) {
        to[pixel * 3 + band] =
            (byte) (FULL - (FULL - (from[pixel * 4 + band] & FULL)) * alpha / FULL);
      }
    }
    return opaque;
  }

  /** Java draws quickly only into its own order, which is the reverse. */
  private static BufferedImage redrawn(BufferedImage image) {
    BufferedImage drawn =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = drawn.createGraphics();
    pen.drawImage(image, 0, 0, Color.WHITE, null);
    pen.dispose();
    byte[] bytes = bytes(drawn);
    for (int at = 0; at < bytes.length; at += 3) {
      ArrayUtils.swap(bytes, at, at + 2);
    }
    return new BufferedImage(
        RGB.getColorModel(),
        Raster.createWritableRaster(
            RGB.getSampleModel(image.getWidth(), image.getHeight()),
            drawn.getRaster().getDataBuffer(),
            null),
        false,
        null);
  }

  private static boolean is(ImageTypeSpecifier layout, ImageTypeSpecifier type) {
    return layout.getColorModel().equals(type.getColorModel())
        && layout.getSampleModel().equals(type.getSampleModel(1, 1));
  }

  private static ImageTypeSpecifier interleaved(int... bands) {
    return ImageTypeSpecifier.createInterleaved(
        ColorSpace.getInstance(ColorSpace.CS_sRGB),
        bands,
        DataBuffer.TYPE_BYTE,
        bands.length > 3,
        false);
  }
}
