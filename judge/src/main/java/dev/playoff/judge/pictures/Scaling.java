package dev.playoff.judge.pictures;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;

/** Makes screenshots smaller, since a model's price for a picture goes by its area. */
final class Scaling {
  /** Hosted models shrink anything larger themselves. */
  static final int LONGEST_SIDE = 1568;

  private static final double PHONE_SHAPE = 1.7;
  private static final int PHONE_WIDTH = 432;
  private static final int SMALL_AREA = 640 * 480;
  private static final double LEAST_SCALE = 0.65;

  private Scaling() {}

  /**
   * A phone's screenshot has two or three pixels to each point of its layout, and loses nothing
   * that a person saw. On any other screen, 12 px text is still legible at 65%.
   */
  static double legible(int width, int height) {
    double scale =
        height >= width * PHONE_SHAPE
            ? (double) PHONE_WIDTH / width
            : Math.max(LEAST_SCALE, Math.sqrt((double) SMALL_AREA / width / height));
    return Math.min(scale, (double) LONGEST_SIDE / Math.max(width, height));
  }

  static BufferedImage within(BufferedImage image, int side) {
    return by(image, (double) side / Math.max(image.getWidth(), image.getHeight()));
  }

  /** Never enlarges. It halves first, because one long bilinear step skips thin strokes. */
  static BufferedImage by(BufferedImage image, double scale) {
    if (scale >= 1) {
      return image;
    }
    double step = Math.max(0.5, scale);
    BufferedImage smaller =
        new BufferedImage(
            (int) Math.max(1, Math.round(image.getWidth() * step)),
            (int) Math.max(1, Math.round(image.getHeight() * step)),
            BufferedImage.TYPE_3BYTE_BGR);
    new AffineTransformOp(
            AffineTransform.getScaleInstance(
                (double) smaller.getWidth() / image.getWidth(),
                (double) smaller.getHeight() / image.getHeight()),
            AffineTransformOp.TYPE_BILINEAR)
        .filter(opaque(image), smaller);
    return by(smaller, scale / step);
  }

  /** The same pixels in the one layout that {@link #bytes} reads. */
  static BufferedImage opaque(BufferedImage image) {
    return image.getType() == BufferedImage.TYPE_3BYTE_BGR ? image : onWhite(image);
  }

  static byte[] bytes(BufferedImage image) {
    return ((DataBufferByte) opaque(image).getRaster().getDataBuffer()).getData();
  }

  private static BufferedImage onWhite(BufferedImage image) {
    BufferedImage drawn =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = drawn.createGraphics();
    pen.drawImage(image, 0, 0, Color.WHITE, null);
    pen.dispose();
    return drawn;
  }
}
