package dev.playoff.judge.pictures;

import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;

/** Makes {@link Pixels} smaller, since a model's price for a picture goes by its area. */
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
        Pixels.blank(
            (int) Math.max(1, Math.round(image.getWidth() * step)),
            (int) Math.max(1, Math.round(image.getHeight() * step)));
    new AffineTransformOp(
            AffineTransform.getScaleInstance(
                (double) smaller.getWidth() / image.getWidth(),
                (double) smaller.getHeight() / image.getHeight()),
            AffineTransformOp.TYPE_BILINEAR)
        .filter(image.getRaster(), smaller.getRaster());
    return by(smaller, scale / step);
  }
}
