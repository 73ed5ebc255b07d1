package dev.playoff.judge.photos;

import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import dev.playoff.judge.subject.Wording;
import dev.playoff.models.chat.Consultant;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * Real criteria with photos that show nothing of the kind. They look like any other batch, and have
 * a conversation to themselves: beside a real photo, a model could rightly borrow it and pass.
 */
final class Controls {
  private static final int COUNT = 3;
  private static final int WIDTH = 320;
  private static final int HEIGHT = 240;
  private static final String STOCK = "The screen shows a score and a button labelled Start.";

  private Controls() {}

  /** Why the model's verdicts cannot count, if it passed a control or left one unanswered. */
  static Optional<String> failedBy(Consultant reader, List<Subject> real) {
    Batch batch = Batch.of(like(real), List.of(), Map.of());
    Map<String, Claim> claims = Viewing.by(reader, batch).value().claims();
    for (Subject control : batch.subjects()) {
      Claim claim = claims.get(batch.name(control));
      if (claim == null || claim.verdict() == null || claim.verdict() == Verdict.PASS) {
        return Optional.of(
            "The model "
                + (claim != null && claim.verdict() == Verdict.PASS ? "passed" : "did not answer")
                + " a control, whose photo shows nothing of its criterion.");
      }
    }
    return Optional.empty();
  }

  private static List<Subject> like(List<Subject> real) {
    // In the order of their hashes, so that a new row seldom changes which are taken.
    List<Subject> models =
        real.stream()
            .filter(subject -> !Wording.asksForAbsence(subject.criterion()))
            .sorted(Comparator.comparingInt(subject -> subject.criterion().hashCode()))
            .limit(COUNT)
            .toList();
    List<Subject> controls = new ArrayList<>();
    for (int index = 0; index < COUNT; index++) {
      Shot shot = new Shot("", picture(index), Photo.Role.SHOWS);
      Subject model =
          models.isEmpty()
              ? new Subject("", STOCK, "", "", false, List.of(shot))
              : models.get(index % models.size());
      List<Shot> shots =
          model.action()
              ? List.of(new Shot("", picture((index + 1) % COUNT), Photo.Role.SHOWS), shot)
              : List.of(shot);
      controls.add(
          new Subject(
              "control " + index,
              model.criterion(),
              model.steps(),
              model.premise(),
              model.action(),
              shots));
    }
    return controls;
  }

  /** Plain white, plain grey, and the snow of a television without a signal. */
  private static Picture picture(int index) {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    Random snow = new Random(0);
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        int grey = index == 0 ? 255 : index == 1 ? 128 : snow.nextInt(256);
        image.setRGB(x, y, grey * 0x010101);
      }
    }
    return Picture.of(image);
  }
}
