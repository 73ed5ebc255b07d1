package dev.playoff.scoreboard.score;

import static dev.playoff.core.verdict.Verdict.BLOCKED;
import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.NA;
import static dev.playoff.core.verdict.Verdict.PASS;

import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.verdict.Verdicts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What counts of an entry's evidence. The photo judge settles only what is blocked, and the
 * organiser may overrule anything.
 */
public final class Rulings {
  private final boolean empty;
  private final Map<String, Ruling> bySubject = new LinkedHashMap<>();
  private final Map<String, Adjustment> adjustments = new HashMap<>();
  private final Map<String, List<Review>> reviews = new HashMap<>();
  private final List<Check> checks = new ArrayList<>();
  private final Verdicts verdicts;
  private final boolean dead;

  public Rulings(Evidence evidence) {
    empty = evidence.empty();
    for (Review review : evidence.reviews()) {
      reviews.computeIfAbsent(review.item(), item -> new ArrayList<>()).add(review);
    }
    for (Adjustment adjustment : evidence.adjustments()) {
      adjustments.merge(
          adjustment.subject(),
          adjustment,
          (one, other) -> one.number() > other.number() ? one : other);
    }
    for (Check check : evidence.checks()) {
      bySubject.put(check.id(), new Ruling(uncovered(check), Source.CHECK, check, null, null));
    }
    evidence.photoVerdicts().forEach(this::apply);
    adjustments.values().forEach(this::apply);
    for (Ruling ruling : bySubject.values()) {
      // Only the id of a check has a dot.
      if (ruling.check().id().contains(".")) {
        checks.add(ruling.check());
      }
    }
    verdicts = new Verdicts(checks);
    dead = verdicts.dead();
  }

  public boolean empty() {
    return empty;
  }

  public boolean dead() {
    return dead;
  }

  public Playable playable(Genre genre) {
    return empty ? Playable.NO : verdicts.playable(genre);
  }

  /** Each check that has a verdict, with the verdict that counts. */
  public List<Check> checks() {
    return List.copyOf(checks);
  }

  public Verdicts verdicts() {
    return verdicts;
  }

  /** The ruling on a check or on an item's photo criterion. What nobody has tried is blocked. */
  public Ruling of(String subject) {
    Ruling ruling = bySubject.get(subject);
    return ruling != null
        ? ruling
        : new Ruling(
            Check.of(subject, BLOCKED, "It has not been tried."), Source.CHECK, null, null, null);
  }

  List<Review> reviews(String item) {
    return reviews.getOrDefault(item, List.of());
  }

  /** The latest adjustment of a check or an item. */
  public @Nullable Adjustment adjustment(String subject) {
    return adjustments.get(subject);
  }

  /** Once a failure is overruled, it no longer explains what lay behind it. */
  private Check uncovered(Check check) {
    Adjustment change = check.verdict() == NA ? adjustments.get(check.hiddenBy()) : null;
    return change == null || change.verdict() == null || change.verdict() == FAIL
        ? check
        : changed(
            check,
            BLOCKED,
            "It was not tried, because of " + change.subject() + ", since overruled.");
  }

  private void apply(PhotoVerdict answer) {
    Ruling before = of(answer.subject());
    boolean settles =
        before.check().verdict() == BLOCKED
            && !answer.alarm()
            && (answer.verdict() == PASS || answer.verdict() == FAIL);
    bySubject.put(
        answer.subject(),
        new Ruling(
            settles ? changed(before.check(), answer.verdict(), answer.reason()) : before.check(),
            settles ? Source.PHOTO : before.source(),
            before.measured(),
            answer,
            null));
  }

  private void apply(Adjustment adjustment) {
    Verdict verdict = adjustment.verdict();
    if (verdict != null) {
      Ruling before = of(adjustment.subject());
      bySubject.put(
          adjustment.subject(),
          new Ruling(
              changed(before.check(), verdict, adjustment.why()),
              Source.ADJUSTMENT,
              before.measured(),
              before.photoVerdict(),
              adjustment));
    }
  }

  private static Check changed(Check check, Verdict verdict, String reason) {
    return new Check(
        check.id(),
        verdict,
        reason,
        check.measured(),
        check.steps(),
        check.photos(),
        null,
        null,
        null);
  }
}
