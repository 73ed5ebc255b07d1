package dev.playoff.core.result;

import dev.playoff.core.verdict.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The photo judge's answer, after the gates.
 *
 * @param subject the id of a blocked check, or of an item that has a photo criterion
 * @param photos the cited files of the playtest
 * @param gates those that lowered the model's verdict
 * @param alarm whether the second eye disagrees, which leaves the points open for a person
 * @param reading what the model itself said; null if it gave no answer
 * @param secondEye null unless the verdict is {@code PASS} or {@code NA}
 */
public record PhotoVerdict(
    String subject,
    Verdict verdict,
    String reason,
    List<String> photos,
    List<String> gates,
    boolean alarm,
    String model,
    @Nullable Reading reading,
    @Nullable SecondOpinion secondEye) {

  /**
   * A model's answer before the gates.
   *
   * @param verdict null if it was none of the four
   */
  public record Reading(@Nullable Verdict verdict, String reason, List<Sight> seen, Stamp stamp) {}

  /**
   * What a model says that a photo shows.
   *
   * @param borrowed whether the photo was taken for another check
   */
  public record Sight(String photo, String what, boolean borrowed) {}

  /**
   * A verdict reached from a description that was written without the criterion.
   *
   * @param confidence from 0 to 1
   */
  public record SecondOpinion(
      String description,
      Verdict verdict,
      double confidence,
      String reason,
      Stamp describer,
      Stamp decider) {}

  /** A verdict without the models' own words. */
  public PhotoVerdict(
      String subject,
      Verdict verdict,
      String reason,
      List<String> photos,
      List<String> gates,
      boolean alarm,
      String model) {
    this(subject, verdict, reason, photos, gates, alarm, model, null, null);
  }
}
