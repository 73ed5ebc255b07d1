package dev.playoff.scoreboard.score;

import dev.playoff.core.rubric.Area;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.rubric.Rubric;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entry's points: those earned, and those that nothing has settled yet. */
public record Score(Points total, Points open, List<OfArea> areas) {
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

  /**
   * The pure function from which every score comes.
   *
   * @param previous the same model's entry a round earlier; one with no files for a first round
   */
  public static Score of(Rubric rubric, Rulings entry, Rulings previous) {
    List<OfArea> areas = new ArrayList<>();
    Points total = Points.NONE;
    Points open = Points.NONE;
    for (Area area : rubric.areas()) {
      List<OfItem> items = new ArrayList<>();
      int least = 0;
      int most = 0;
      for (Item item : area.items()) {
        OfItem scored = new ItemScoring(rubric, area, item, entry, previous).score();
        items.add(scored);
        least += scored.earned().tenths();
        most += scored.earned().tenths() + scored.open().tenths();
      }
      Points earned = new Points(Math.max(0, least));
      Points unsettled = new Points(Math.max(0, most)).minus(earned);
      areas.add(new OfArea(area, earned, unsettled, items));
      total = total.plus(earned);
      open = open.plus(unsettled);
    }
    return new Score(total, open, areas);
  }

  /** The share of its settled points that it earned, out of 1000. With none open, the total. */
  public double merit() {
    int settled = Rubric.POINTS * 10 - open.tenths();
    return settled == 0 ? 0 : (double) Rubric.POINTS * total.tenths() / settled;
  }

  public List<OfItem> items() {
    return areas.stream().flatMap(area -> area.items().stream()).toList();
  }
}
