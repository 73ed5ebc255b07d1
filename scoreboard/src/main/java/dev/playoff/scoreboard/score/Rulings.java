package dev.playoff.scoreboard.score;

import static dev.playoff.core.verdict.Verdict.BLOCKED;
import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.NA;
import static dev.playoff.core.verdict.Verdict.PASS;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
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
  private final List<Check> measured;
  private final Map<String, Adjustment> adjustments = new HashMap<>();
  private final List<Review> reviews;
  private final List<Review> peoplesReviews;

  /** Only the subjects on which someone had a say after the playtest, which are few. */
  private final Map<String, Ruling> revisited = new LinkedHashMap<>();

  private final Verdicts verdicts;
  private final boolean dead;

  public Rulings(Evidence evidence) {
    empty = evidence.empty();
    measured = evidence.checks();
    reviews = evidence.reviews();
    peoplesReviews = evidence.peoplesReviews();
    for (Adjustment adjustment : evidence.adjustments()) {
      adjustments.merge(
          adjustment.subject(),
          adjustment,
          (one, other) -> one.number() > other.number() ? one : other);
    }
    Verdicts played = new Verdicts(measured);
    measured.forEach(this::uncover);
    evidence.photoVerdicts().forEach(answer -> apply(answer, ruling(answer.subject(), played)));
    adjustments.values().forEach(change -> apply(change, ruling(change.subject(), played)));
    verdicts = revisited.isEmpty() ? played : new Verdicts(checks());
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
    List<Check> checks = new ArrayList<>(measured);
    checks.replaceAll(
        check -> revisited.containsKey(check.id()) ? revisited.get(check.id()).check() : check);
    for (Ruling ruling : revisited.values()) {
      if (ruling.measured() == null && !ofItem(ruling.check())) {
        checks.add(ruling.check());
      }
    }
    return checks;
  }

  /** Each photo criterion that has been judged or overruled, under its item's id. */
  public List<Check> photoCriteria() {
    return revisited.values().stream().map(Ruling::check).filter(Rulings::ofItem).toList();
  }

  public Verdicts verdicts() {
    return verdicts;
  }

  /** The ruling on a check or on an item's photo criterion. What nobody has tried is blocked. */
  public Ruling of(String subject) {
    return ruling(subject, verdicts);
  }

  ListMultimap<String, Review> reviewsByItem() {
    ListMultimap<String, Review> byItem = ArrayListMultimap.create(reviews.size(), 2);
    reviews.forEach(review -> byItem.put(review.item(), review));
    peoplesReviews.forEach(review -> byItem.put(review.item(), review));
    return byItem;
  }

  List<Review> peoplesReviews(String item) {
    return peoplesReviews.stream().filter(review -> review.item().equals(item)).toList();
  }

  /** The latest adjustment of a check or an item. */
  public @Nullable Adjustment adjustment(String subject) {
    return adjustments.get(subject);
  }

  private Ruling ruling(String subject, Verdicts known) {
    Ruling ruling = revisited.get(subject);
    if (ruling != null) {
      return ruling;
    }
    Check run = known.find(subject).orElse(null);
    return new Ruling(
        run == null ? Check.of(subject, BLOCKED, "It has not been tried.") : run,
        Source.CHECK,
        run,
        null,
        null);
  }

  /** Once a failure is overruled, it no longer explains what lay behind it. */
  private void uncover(Check hidden) {
    Adjustment change = hidden.verdict() == NA ? adjustments.get(hidden.hiddenBy()) : null;
    if (change != null && change.verdict() != null && change.verdict() != FAIL) {
      String reason = "It was not tried, because of " + change.subject() + ", since overruled.";
      revisited.put(
          hidden.id(), new Ruling(hidden.with(BLOCKED, reason), Source.CHECK, hidden, null, null));
    }
  }

  private void apply(PhotoVerdict answer, Ruling before) {
    boolean settles =
        before.check().verdict() == BLOCKED
            && !Ruling.needsPerson(answer, before.check())
            && (answer.verdict() == PASS || answer.verdict() == FAIL);
    revisited.put(
        answer.subject(),
        new Ruling(
            settles ? before.check().with(answer.verdict(), answer.reason()) : before.check(),
            settles ? Source.PHOTO : before.source(),
            before.measured(),
            answer,
            null));
  }

  private void apply(Adjustment adjustment, Ruling before) {
    Verdict verdict = adjustment.verdict();
    if (verdict != null) {
      revisited.put(
          adjustment.subject(),
          new Ruling(
              before.check().with(verdict, adjustment.why()),
              Source.ADJUSTMENT,
              before.measured(),
              before.photoVerdict(),
              adjustment));
    }
  }

  /** Only the id of a check has a dot. */
  private static boolean ofItem(Check subject) {
    return !subject.id().contains(".");
  }
}
