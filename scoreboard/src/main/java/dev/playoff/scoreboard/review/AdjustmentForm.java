package dev.playoff.scoreboard.review;

import com.google.common.base.Enums;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.scoreboard.http.Request;
import dev.playoff.scoreboard.standings.Decisions;
import dev.playoff.scoreboard.standings.Standing;

/** The organiser's change to one entry. */
public final class AdjustmentForm {
  private AdjustmentForm() {}

  /** A verdict overrules, points replace, and {@code withdraw} undoes either. */
  public static void record(Request form, Standing entry, Decisions decisions) {
    String subject = form.field("subject");
    String who = form.field("who");
    String why = form.field("why");
    switch (form.field("action")) {
      case "overrule" ->
          decisions.overrule(entry, subject, verdict(form.field("verdict")), who, why);
      case "points" ->
          decisions.setPoints(entry, subject, ReviewForm.number(form.field("points")), who, why);
      case "withdraw" -> decisions.withdraw(entry, subject, who, why);
      default -> throw new BadInput("The action must be overrule, points or withdraw.");
    }
  }

  private static Verdict verdict(String name) {
    return Enums.getIfPresent(Verdict.class, name)
        .toJavaUtil()
        .orElseThrow(() -> new BadInput("The verdict must be PASS, FAIL, BLOCKED or NA."));
  }
}
