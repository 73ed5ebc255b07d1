package dev.playoff.judge;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Small photos whose colour tells the honest scripted judge their verdict. */
public final class Photos {
  private Photos() {}

  /** The name's first word is the colour; photos with other names differ in their pixels. */
  public static Path paint(Path folder, String name) {
    BufferedImage image = new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setColor(
        name.startsWith("green")
            ? Color.GREEN
            : name.startsWith("red")
                ? Color.RED
                : name.startsWith("blue") ? Color.BLUE : Color.GRAY);
    pen.fillRect(0, 0, 64, 48);
    image.setRGB(63, 47, name.hashCode());
    try {
      Path file = Files.createDirectories(folder).resolve(name);
      ImageIO.write(image, "png", file.toFile());
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
