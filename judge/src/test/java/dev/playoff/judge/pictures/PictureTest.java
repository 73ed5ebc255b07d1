package dev.playoff.judge.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.playoff.judge.Asked;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureTest {
  @TempDir Path folder;

  /** Red on the left and blue on the right. */
  private Picture saved(int type, String format, int width, int height) throws IOException {
    BufferedImage image = new BufferedImage(width, height, type);
    Graphics2D pen = image.createGraphics();
    pen.setColor(Color.BLUE);
    pen.fillRect(0, 0, width, height);
    pen.setColor(Color.RED);
    pen.fillRect(0, 0, width / 2, height);
    Path file = Files.createTempFile(folder, "photo", "");
    ImageIO.write(image, format, file.toFile());
    return Picture.read(file);
  }

  private static BufferedImage sent(dev.langchain4j.data.message.ImageContent content) {
    return Asked.decode(content.image().base64Data());
  }

  @Test
  void theSamePixelsAreOnePictureInAnyFormat() throws Exception {
    assertThat(
            List.of(
                saved(BufferedImage.TYPE_INT_ARGB, "png", 40, 30),
                saved(BufferedImage.TYPE_BYTE_INDEXED, "png", 40, 30),
                saved(BufferedImage.TYPE_INT_RGB, "gif", 40, 30),
                saved(BufferedImage.TYPE_INT_RGB, "bmp", 40, 30)))
        .containsOnly(saved(BufferedImage.TYPE_INT_RGB, "png", 40, 30))
        .doesNotContain(saved(BufferedImage.TYPE_INT_RGB, "png", 30, 40));
  }

  @Test
  void aLargePhotoIsSentSmallerInItsOwnColoursAndInFullOnRequest() throws Exception {
    for (String format : List.of("png", "jpeg")) {
      Picture picture = saved(BufferedImage.TYPE_INT_RGB, format, 1280, 960);
      BufferedImage reduced = sent(picture.reduced());
      assertThat(List.of(reduced.getWidth(), reduced.getHeight(), sent(picture.full()).getWidth()))
          .containsExactly(832, 624, 1280);
      assertThat(new Color(reduced.getRGB(0, 0)).getRed()).isGreaterThan(245);
      assertThat(new Color(reduced.getRGB(831, 623)).getBlue()).isGreaterThan(245);
    }
    assertThat(sent(saved(BufferedImage.TYPE_INT_RGB, "png", 1080, 2400).reduced()).getWidth())
        .isEqualTo(432);
    assertThat(sent(saved(BufferedImage.TYPE_INT_RGB, "png", 5000, 1).reduced()).getWidth())
        .isEqualTo(1568);
  }

  @Test
  void aCutOffOrOversizedFileIsNoPhoto() throws Exception {
    BufferedImage noise = new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, 200, 200, new Random(1).ints(200 * 200).toArray(), 0, 200);
    for (String format : List.of("png", "jpeg", "gif", "bmp")) {
      Path file = folder.resolve("cut." + format);
      ImageIO.write(noise, format, file.toFile());
      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));
      assertThatThrownBy(() -> Picture.read(file), format)
          .hasMessageMatching("it is (damaged|cut off)");
    }
    assertThat(sent(saved(BufferedImage.TYPE_INT_RGB, "png", 2, 30_000).reduced()).getHeight())
        .isEqualTo(1568);
    assertThatThrownBy(() -> saved(BufferedImage.TYPE_INT_RGB, "png", 2, 30_001))
        .hasMessageContaining("30,000 on a side");
  }

  @Test
  void whatIsTransparentIsSentOnWhite() throws Exception {
    BufferedImage image = new BufferedImage(32, 16, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 16, 16, IntStream.generate(() -> 0x80ff0000).limit(256).toArray(), 0, 16);
    Path file = folder.resolve("clear.png");
    ImageIO.write(image, "png", file.toFile());
    BufferedImage sent = sent(Picture.read(file).reduced());
    assertThat(new Color(sent.getRGB(28, 8))).isEqualTo(Color.WHITE);
    assertThat(new Color(sent.getRGB(4, 8)).getRGBColorComponents(null))
        .containsExactly(new float[] {1, 0.5f, 0.5f}, within(0.02f));
  }
}
