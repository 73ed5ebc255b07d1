package dev.playoff.scoreboard.score;

import com.google.common.collect.ListMultimap;
import dev.playoff.core.rubric.Area;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.rubric.Rubric;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entry's points: those earned, and those that nothing has settled yet. */
public final class Score {
  /** The sum of its items, though an offence cannot take it below 0. */
  public record OfArea(Area area, Points earned, Points open, List<OfItem> items) {}

  /**
   * An item's points, and all that they follow from.
   *
   * @param earned negative for an offence
   * @param raw what it earned before the dead-game rule and any change of its points
   * @param rulings on its checks, then on its photo criterion
   * @param adjustment the one that set its points
   */
  public record OfItem(
      Item item,
      Points earned,
      Points open,
      Points raw,
      Set<Rule> rules,
      Set<Source> settledBy,
      List<Ruling> rulings,
      List<Review> reviews,
      @Nullable Adjustment adjustment) {}

  private final Rubric rubric;
  private final Rulings entry;
  private final Rulings previous;
  private final Points total;
  private final Points open;

  private Score(Rubric rubric, Rulings entry, Rulings previous) {
    this.rubric = rubric;
    this.entry = entry;
    this.previous = previous;
    Points earned = Points.NONE;
    Points unsettled = Points.NONE;
    for (OfArea scored : areas()) {
      earned = earned.plus(scored.earned());
      unsettled = unsettled.plus(scored.open());
    }
    total = earned;
    open = unsettled;
  }

  /**
   * The pure function from which every score comes.
   *
   * @param previous the same model's entry a round earlier; one with no files for a first round
   */
  public static Score of(Rubric rubric, Rulings entry, Rulings previous) {
    return new Score(rubric, entry, previous);
  }

  public Points total() {
    return total;
  }

  public Points open() {
    return open;
  }

  /**
   * Derived anew at each call: keeping every entry's items would cost a ranking most of its time.
   */
  public List<OfArea> areas() {
    ListMultimap<String, Review> reviews = entry.reviewsByItem();
    return rubric.areas().stream().map(area -> score(area, reviews)).toList();
  }

  /** The share of its settled points that it earned, out of 1000. With none open, the total. */
  public double merit() {
    int settled = Rubric.POINTS * 10 - open.tenths();
    return settled == 0 ? 0 : (double) Rubric.POINTS * total.tenths() / settled;
  }

  public List<OfItem> items() {
    return areas().stream().flatMap(area -> area.items().stream()).toList();
  }

  private OfArea score(Area area, ListMultimap<String, Review> reviews) {
    List<OfItem> items = new ArrayList<>();
    int least = 0;
    int most = 0;
    for (Item item : area.items()) {
      OfItem scored =
          new ItemScoring(rubric, area, item, entry, previous).score(reviews.get(item.id()));
      items.add(scored);
      least += scored.earned().tenths();
      most += scored.earned().tenths() + scored.open().tenths();
    }
    Points earned = new Points(Math.max(0, least));
    return new OfArea(area, earned, new Points(Math.max(0, most)).minus(earned), items);
  }
}
