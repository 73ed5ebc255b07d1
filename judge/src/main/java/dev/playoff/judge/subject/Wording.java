package dev.playoff.judge.subject;

import dev.playoff.core.document.Resource;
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
    return INPUT.matcher(criterion).find()
        || isMotion(criterion)
        || (INPUT.matcher(steps).find()
            && (!DISPLAY.matcher(criterion).find() || RESULT.matcher(criterion).find()));
  }

  /** Whether it speaks of what a user does, as "Deleting a row..." and "...can be sorted" do. */
  public static boolean asksForInput(String criterion) {
    return INPUT.matcher(criterion).find() || DEED.matcher(criterion).find();
  }

  /** Whether it asks for a change, which one still cannot show. */
  public static boolean isMotion(String criterion) {
    return MOTION.matcher(criterion).find();
  }

  /** Whether an empty picture might be said to meet it. */
  public static boolean asksForAbsence(String criterion) {
    return ABSENCE.matcher(criterion).find();
  }

  public static boolean claimsBehaviour(String premise) {
    return CLAIM.matcher(premise).find();
  }
}
