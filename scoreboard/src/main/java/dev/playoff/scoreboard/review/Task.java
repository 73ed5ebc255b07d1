package dev.playoff.scoreboard.review;

import dev.playoff.core.rubric.Item;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.scoreboard.score.Points;
import dev.playoff.scoreboard.score.Rule;
import dev.playoff.scoreboard.score.Ruling;
import dev.playoff.scoreboard.score.Score;
import dev.playoff.scoreboard.score.Source;
import dev.playoff.scoreboard.standings.Standing;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * An item that a person can settle.
 *
 * @param undecided its checks and its photo criterion that have no verdict yet
 * @param reviewable whether points given for it would count
 * @param reviewers who has given points so far; what they gave is not shown, lest it sway the next
 */
public record Task(
    Item item, Points open, List<Ruling> undecided, boolean reviewable, List<String> reviewers) {
  /** Second-eye alarms first, then whatever else is open, then what others have reviewed. */
  public static List<Task> of(Standing entry) {
    Score score = entry.score();
    if (score == null || entry.results().build() == null || entry.rulings().empty()) {
      return List.of();
    }
    List<Task> ofItems =
        score.items().stream()
            .filter(
                scored ->
                    !scored.rules().contains(Rule.ADJUSTED)
                        && !scored.rules().contains(Rule.DEAD_GAME))
            .map(Task::of)
            .filter(task -> task.reviewable() || !task.undecided().isEmpty())
            .toList();
    Stream<Task> ofChecks =
        entry.rulings().checks().stream()
            .map(check -> entry.rulings().of(check.id()))
            .filter(
                ruling ->
                    ruling.disputed()
                        && ofItems.stream().noneMatch(task -> task.undecided().contains(ruling)))
            .map(Task::of);
    return Stream.concat(ofChecks, ofItems.stream())
        .sorted(
            Comparator.comparing((Task task) -> !task.alarm())
                .thenComparing(task -> !task.open().any()))
        .toList();
  }

  /**
   * A dispute on which no points are open can still decide whether the game is dead or playable.
   */
  private static Task of(Ruling disputed) {
    String check = disputed.check().id();
    Item item =
        new Item(
            "check:" + check,
            check,
            0,
            List.of(check),
            null,
            List.of(),
            null,
            List.of(),
            List.of(),
            null,
            null);
    return new Task(item, Points.NONE, List.of(disputed), false, List.of());
  }

  private static Task of(Score.OfItem scored) {
    Item item = scored.item();
    boolean unsettled =
        scored.open().any()
            || scored.rules().contains(Rule.UNREACHABLE)
            || scored.settledBy().contains(Source.REVIEW)
            || item.costs() != null;
    return new Task(
        item,
        scored.open(),
        scored.rulings().stream()
            .filter(ruling -> scored.open().any() && ruling.check().verdict() == Verdict.BLOCKED)
            .toList(),
        item.review() != null && unsettled && !scored.rules().contains(Rule.DISPUTED),
        scored.reviews().stream().map(Review::reviewer).toList());
  }

  public boolean alarm() {
    return undecided.stream().anyMatch(Ruling::disputed);
  }

  /** The most that its form takes: the item's points, or what an offence may cost. */
  public int most() {
    return item.costs() == null ? item.points() : item.costs().most();
  }
}
