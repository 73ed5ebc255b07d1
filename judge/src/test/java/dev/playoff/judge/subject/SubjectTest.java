package dev.playoff.judge.subject;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.verdict.Photo.Role;
import dev.playoff.judge.pictures.Picture;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Test;

class SubjectTest {
  private static final Picture MENU =
      Picture.of(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
  private static final Picture SHOP =
      Picture.of(new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB));

  private static List<Picture> results(Picture after) {
    List<Shot> shots =
        List.of(
            new Shot("", MENU, Role.BEFORE),
            new Shot("", SHOP, Role.BEFORE),
            new Shot("", after, Role.AFTER));
    return new Subject("", "", "", "", true, shots).results();
  }

  @Test
  void aResultDiffersFromTheLastPhotoBeforeIt() {
    assertThat(results(SHOP)).isEmpty();
    assertThat(results(MENU)).containsExactly(MENU);
  }
}
