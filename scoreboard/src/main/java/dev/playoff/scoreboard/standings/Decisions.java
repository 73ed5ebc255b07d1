package dev.playoff.scoreboard.standings;

import com.google.common.collect.Streams;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.Suggestion;
import dev.playoff.core.result.Stored;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.scoreboard.score.Adjustment;
import dev.playoff.scoreboard.score.Points;
import dev.playoff.scoreboard.score.Score;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Checks and records what people decide. Each takes the entry as the person saw it. */
public final class Decisions {
  private final BiConsumer<EntryId, IntFunction<Decision>> log;

  public Decisions(Bucket bucket) {
    this(new DecisionLog(bucket)::add);
  }

  private Decisions(BiConsumer<EntryId, IntFunction<Decision>> log) {
    this.log = log;
  }

  /** Records none of them if one is refused. */
  public void together(List<Consumer<Decisions>> decided) {
    Decisions rehearsal = new Decisions((entry, numbered) -> {});
    decided.forEach(decision -> decision.accept(rehearsal));
    decided.forEach(decision -> decision.accept(this));
  }

  /**
   * It is averaged with the others' reviews, and replaces only one of the same name and browser.
   */
  public void review(Standing entry, Review review, String browser) {
    item(entry, review.item());
    require(
        review.share() >= 0 && review.share() <= 1, "A review gives from 0 to 100% of an item.");
    require(!review.reviewer().isBlank(), "A review needs the reviewer's name.");
    require(
        !review.summary().isBlank() || !review.findings().isEmpty(),
        "A review needs its evidence.");
    log.accept(
        entry.id(),
        number -> new Decision(Stored.FORMAT, entry.id(), Instant.now(), review, null, browser));
  }

  /** Overrules a check, or an item's photo criterion. All that derives from it follows. */
  public void overrule(Standing entry, String subject, Verdict verdict, String who, String why) {
    List<String> subjects =
        Streams.concat(
                Catalogue.all().stream().map(Catalogue.Definition::id),
                entry.rulings().checks().stream().map(Check::id),
                score(entry).items().stream().flatMap(scored -> scored.item().checks().stream()),
                score(entry).items().stream()
                    .map(Score.OfItem::item)
                    .filter(item -> item.photo() != null)
                    .map(Item::id))
            .distinct()
            .toList();
    require(
        subjects.contains(subject),
        "'" + subject + "' is no check or photo criterion. " + Suggestion.among(subject, subjects));
    adjust(
        entry,
        subject,
        verdict,
        null,
        who,
        why,
        entry.rulings().of(subject).check().verdict().name());
  }

  /** Settles an item at these points. Those of an offence, such as copied artwork, are negative. */
  public void setPoints(Standing entry, String itemId, double points, String who, String why) {
    Score.OfItem scored = item(entry, itemId);
    Item.Cost costs = scored.item().costs();
    int least = costs == null ? 0 : -costs.most();
    require(
        points >= least && points <= scored.item().points(),
        "Item '%s' takes from %s to %s points.".formatted(itemId, least, scored.item().points()));
    String open = scored.open().any() ? ", with " + scored.open() + " open" : "";
    adjust(entry, itemId, null, points, who, why, scored.earned() + open);
  }

  /** Lets a check or an item count again as it would with no adjustment. */
  public void withdraw(Standing entry, String subject, String who, String why) {
    Adjustment last = entry.rulings().adjustment(subject);
    if (last == null || (last.verdict() == null && last.points() == null)) {
      throw new BadInput("'" + subject + "' has no adjustment to withdraw.");
    }
    Points points = last.points() == null ? null : Points.of(last.points());
    adjust(
        entry,
        subject,
        null,
        null,
        who,
        why,
        String.valueOf(points == null ? last.verdict() : points));
  }

  private void adjust(
      Standing entry,
      String subject,
      @Nullable Verdict verdict,
      @Nullable Double points,
      String who,
      String why,
      String original) {
    require(!who.isBlank() && !why.isBlank(), "An adjustment needs a name and a reason.");
    log.accept(
        entry.id(),
        number ->
            new Decision(
                Stored.FORMAT,
                entry.id(),
                Instant.now(),
                null,
                new Adjustment(number, subject, verdict, points, who, why, original),
                null));
  }

  private static Score.OfItem item(Standing entry, String id) {
    List<Score.OfItem> items = score(entry).items();
    return items.stream()
        .filter(scored -> scored.item().id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    "The rubric has no item '%s'. %s"
                        .formatted(
                            id,
                            Suggestion.among(
                                id, items.stream().map(scored -> scored.item().id()).toList()))));
  }

  private static Score score(Standing entry) {
    Score score = entry.score();
    if (score == null || entry.results().build() == null) {
      throw new BadInput("The entry is an error or not built yet, so it has no points to decide.");
    }
    require(!entry.rulings().empty(), "The entry has no files, so it scores 0 in all.");
    return score;
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new BadInput(problem);
    }
  }
}
