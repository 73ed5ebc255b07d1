package dev.playoff.judge.benchmark;

import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** Draws a QA run of 171 checks and 193 photos, of which 90 repeat another. */
final class Screens {
  static final int CHECKS = 171;
  static final int PHOTOS = 193;
  static final int DISTINCT = 103;
  static final int STATES_A_SCREEN = 6;

  private Screens() {}

  /**
   * @param density pixels to a point of the layout
   */
  static Path write(Path folder, int width, int height, double density) throws IOException {
    for (int photo = 0; photo < PHOTOS; photo++) {
      Path file = folder.resolve(photo + ".png");
      if (photo < DISTINCT) {
        ImageIO.write(draw(photo, width, height, density), "png", file.toFile());
      } else {
        Files.copy(folder.resolve(new Random(photo * 7919L).nextInt(DISTINCT) + ".png"), file);
      }
    }
    StringBuilder sheet = new StringBuilder("id,criterion,kind,shots\n");
    int photo = 0;
    for (int check = 0; check < CHECKS; check++) {
      boolean action = check % 7 == 0 && check / 7 < PHOTOS - CHECKS;
      sheet.append(
          "T%s,Item %s is listed,%s,%s.png"
              .formatted(check, check, action ? "action" : "shows", photo++));
      sheet.append(action ? " " + photo++ + ".png\n" : "\n");
    }
    return Files.writeString(folder.resolve("sheet.csv"), sheet);
  }

  /** Cards on a gradient, each with a line of 12-point text. */
  private static BufferedImage draw(int state, int width, int height, double density) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    int screen = state / STATES_A_SCREEN;
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setPaint(
        new GradientPaint(
            0, 0, Color.getHSBColor(screen * 0.06f, 0.7f, 0.5f), 0, height, Color.BLACK));
    pen.fillRect(0, 0, width, height);
    pen.scale(density, density);
    pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
    Random random = new Random(state);
    for (int top = 10; top + 70 < height / density; top += 80) {
      for (int left = 10; left + 170 < width / density; left += 175) {
        pen.setColor(new Color(random.nextInt(0x1000000) & 0x3f3f3f));
        pen.fillRoundRect(left, top, 165, 70, 12, 12);
        pen.setColor(Color.getHSBColor(random.nextFloat(), 0.8f, 1));
        pen.fillOval(left + 8, top + 8, 30, 30);
        pen.setColor(Color.WHITE);
        pen.drawString("Price " + (10_000 + random.nextInt(90_000)) + " gold", left + 8, top + 58);
      }
    }
    pen.dispose();
    return image;
  }
}
