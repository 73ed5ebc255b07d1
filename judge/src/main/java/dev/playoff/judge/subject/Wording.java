package dev.playoff.judge.subject;

import dev.playoff.core.document.Resource;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** What the words of a criterion, its steps or its premise say, in English and Korean. */
public final class Wording {
  private static final Pattern INPUT = Resource.anyOf(Wording.class, "input.txt");
  private static final Pattern DEED = Resource.anyOf(Wording.class, "deed.txt");
  private static final Pattern MOTION = Resource.anyOf(Wording.class, "motion.txt");
  private static final Pattern DISPLAY = Resource.anyOf(Wording.class, "display.txt");
  private static final Pattern RESULT = Resource.anyOf(Wording.class, "result.txt");
  private static final Pattern ABSENCE = Resource.anyOf(Wording.class, "absence.txt");
  private static final Pattern CLAIM = Resource.anyOf(Wording.class, "claim.txt");

  private Wording() {}

  /** Steps that only lead to the screen on which something is to be seen make no action. */
  public static boolean isAction(String criterion, String steps) {
    return says(criterion, INPUT)
        || isMotion(criterion)
        || (says(steps, INPUT) && (!says(criterion, DISPLAY) || says(criterion, RESULT)));
  }

  /** Whether it speaks of what a user does, as "Deleting a row..." and "...can be sorted" do. */
  public static boolean asksForInput(String criterion) {
    return says(criterion, INPUT) || says(criterion, DEED);
  }

  /** Whether it asks for a change, which one still cannot show. */
  public static boolean isMotion(String criterion) {
    return says(criterion, MOTION);
  }

  /** Whether an empty picture might be said to meet it. */
  public static boolean asksForAbsence(String criterion) {
    return says(criterion, ABSENCE);
  }

  public static boolean claimsBehaviour(String premise) {
    return says(premise, CLAIM);
  }

  /** No-break spaces and full-width letters count as plain ones. */
  private static boolean says(String text, Pattern words) {
    return words.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).find();
  }
}
