package dev.playoff.scoreboard.score;

import dev.playoff.core.rubric.Area;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes one item through checks, photo and reviews, and notes each rule that it meets. */
final class ItemScoring {
  private final Rubric rubric;
  private final Area area;
  private final Item item;
  private final Rulings entry;
  private final Rulings previous;
  private final Set<Rule> rules = EnumSet.noneOf(Rule.class);
  private final Set<Source> settledBy = EnumSet.noneOf(Source.class);
  private final List<Ruling> rulings = new ArrayList<>();
  private List<Review> reviews = List.of();

  ItemScoring(Rubric rubric, Area area, Item item, Rulings entry, Rulings previous) {
    this.rubric = rubric;
    this.area = area;
    this.item = item;
    this.entry = entry;
    this.previous = previous;
  }

  Score.OfItem score(List<Review> given) {
    if (entry.empty()) {
      rules.add(Rule.NO_FILES);
      return scored(Points.NONE, Points.NONE, Points.NONE, null);
    }
    Item.Cost costs = item.costs();
    Shares shares = costs == null ? reviewed(observed(), given) : Shares.LOST;
    Points raw = costs == null ? Points.of(shares.earned() * item.points()) : offence(costs, given);
    Adjustment adjustment = entry.adjustment(item.id());
    if (adjustment != null && adjustment.points() != null) {
      rules.add(Rule.ADJUSTED);
      settledBy.add(Source.ADJUSTMENT);
      // An amendment may have made the item smaller since.
      return scored(
          Points.of(Math.min(adjustment.points(), item.points())), Points.NONE, raw, adjustment);
    }
    if (entry.dead() && area.rules().contains(Area.Rule.ZERO_IF_DEAD)) {
      rules.add(Rule.DEAD_GAME);
      return scored(Points.NONE, Points.NONE, raw, null);
    }
    Points open =
        shares.open() == 0
            ? Points.NONE
            : Points.of((shares.earned() + shares.open()) * item.points()).minus(raw);
    return scored(raw, open, raw, null);
  }

  private Score.OfItem scored(
      Points earned, Points open, Points raw, @Nullable Adjustment adjustment) {
    return new Score.OfItem(
        item, earned, open, raw, rules, settledBy, rulings, reviews, adjustment);
  }

  private Shares observed() {
    Shares shares = item.checks().isEmpty() ? unchecked() : Shares.LOST;
    for (String check : item.checks()) {
      shares = shares.plus(checked(check), 1.0 / item.checks().size());
    }
    if (item.photo() != null) {
      shares = photographed(shares);
    }
    if (shares.hidden() > 0) {
      rules.add(Rule.UNREACHABLE);
    }
    if (shares.disputed() > 0) {
      rules.add(Rule.DISPUTED);
    }
    return shares;
  }

  private Shares unchecked() {
    boolean hidden = entry.dead() && needsPlay();
    for (String check : item.behind()) {
      Verdict verdict = entry.verdicts().of(check);
      hidden |= verdict == Verdict.FAIL || verdict == Verdict.NA;
    }
    return hidden ? Shares.HIDDEN : Shares.BLOCKED;
  }

  private boolean needsPlay() {
    return item.needsPlay() || (entry.dead() && area.rules().contains(Area.Rule.READ_IF_DEAD));
  }

  private static boolean ofFiles(String check) {
    return check.startsWith("files.");
  }

  private Shares checked(String id) {
    Ruling ruling = consult(id);
    Check check = ruling.check();
    Shares now = shares(ruling, entry);
    if (check.verdict() == Verdict.FAIL && now.earned() > 0) {
      rules.add(Rule.PARTLY_WORKS);
    }
    if (area.rules().contains(Area.Rule.REGRESSIONS_ONLY)) {
      if (!previous.empty() && !previous.dead()) {
        Shares kept = now.since(shares(previous.of(id), previous));
        if (kept.earned() > now.earned()) {
          rules.add(Rule.NO_REGRESSION);
        }
        return kept;
      }
      rules.add(Rule.EMPTY_BEFORE);
    }
    if (check.verdict() == Verdict.NA && check.hiddenBy() == null) {
      boolean optional = item.optional().contains(id);
      rules.add(optional ? Rule.OPTIONAL : Rule.MISSING);
      return optional ? Shares.EARNED : Shares.LOST;
    }
    return now;
  }

  private Shares shares(Ruling ruling, Rulings owner) {
    if (ruling.disputed()) {
      return Shares.DISPUTED;
    }
    Check check = ruling.check();
    return switch (check.verdict()) {
      case PASS -> Shares.EARNED;
      case FAIL -> new Shares(partThatWorks(check.worked()), 0, 0, 0);
      case NA -> check.hiddenBy() == null ? Shares.LOST : Shares.HIDDEN;
      // That a dead game could not be played is its own doing, not ours.
      case BLOCKED -> owner.dead() && !ofFiles(check.id()) ? Shares.HIDDEN : Shares.BLOCKED;
    };
  }

  private double partThatWorks(Check.@Nullable Part worked) {
    if (worked == null || worked.count() <= 0 || worked.of() <= 1) {
      return 0;
    }
    double part = (double) Math.min(worked.count(), worked.of() - 1) / worked.of();
    Integer cap = item.partlyAtMost();
    return cap == null ? part : Math.min(part, (double) cap / Math.max(1, item.points()));
  }

  private Shares photographed(Shares shares) {
    double left = shares.blocked() + (item.checks().isEmpty() ? shares.hidden() : 0);
    if (left == 0) {
      return shares;
    }
    Ruling ruling = consult(item.id());
    Verdict verdict = ruling.check().verdict();
    if (verdict == Verdict.BLOCKED && !ruling.disputed()) {
      return shares;
    }
    Shares rest =
        new Shares(
            shares.earned(), 0, shares.disputed(), item.checks().isEmpty() ? 0 : shares.hidden());
    return rest.plus(
        verdict == Verdict.PASS ? Shares.EARNED : ruling.disputed() ? Shares.DISPUTED : Shares.LOST,
        left);
  }

  /** A review speaks only to what is still unknown, so it never charges a failed check again. */
  private Shares reviewed(Shares shares, List<Review> given) {
    if (given.isEmpty() || shares.blocked() + shares.hidden() == 0) {
      return shares;
    }
    // With no check to overrule, a review is how a person tells what play showed.
    if (!item.behind().isEmpty() && !entry.dead()) {
      List<Review> played = entry.peoplesReviews(item.id());
      if (!played.isEmpty()) {
        return shares.read(meanShare(played), 1);
      }
    }
    double confirmed = meanShare(given);
    if (!needsPlay()) {
      return shares.read(confirmed, 1);
    }
    rules.add(Rule.READ_NOT_PLAYED);
    return shares.read(confirmed, rubric.readNotPlayed() / 100.0);
  }

  private Points offence(Item.Cost costs, List<Review> given) {
    List<Review> proven = new ArrayList<>(given);
    proven.removeIf(review -> review.share() >= 1 || review.findings().isEmpty());
    if (proven.isEmpty()) {
      return Points.NONE;
    }
    rules.add(Rule.OFFENCE);
    double gravity = 1 - meanShare(proven);
    return Points.NONE.minus(Points.of(costs.least() + (costs.most() - costs.least()) * gravity));
  }

  private Ruling consult(String subject) {
    Ruling ruling = entry.of(subject);
    rulings.add(ruling);
    if (ruling.check().verdict() != Verdict.BLOCKED) {
      settledBy.add(ruling.source());
    }
    return ruling;
  }

  private double meanShare(List<Review> counted) {
    reviews = counted;
    settledBy.add(Source.REVIEW);
    // Whole millionths add up to the same in any order.
    long sum = 0;
    for (Review review : counted) {
      sum += Math.round(Math.max(0, Math.min(1, review.share())) * 1e6);
    }
    return sum / 1e6 / counted.size();
  }
}
