package dev.playoff.testrunner.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.playoff.core.verdict.Playable;
import dev.playoff.testrunner.batch.OutFolder;
import dev.playoff.testrunner.batch.Outcome;
import java.util.List;
import java.util.Map;

/** A batch's outcomes, summed up. */
public record Overview(List<Card> cards, List<Outcome.Unplayed> errors) {
  public static Overview of(List<Outcome> outcomes, OutFolder out) {
    return new Overview(
        ImmutableList.copyOf(Iterables.filter(outcomes, Outcome.Played.class)).stream()
            .map(played -> new Card(played, out))
            .toList(),
        ImmutableList.copyOf(Iterables.filter(outcomes, Outcome.Unplayed.class)));
  }

  public int games() {
    return cards.size() + errors.size();
  }

  public long playable() {
    return count(Playable.YES);
  }

  public long unplayable() {
    return count(Playable.NO);
  }

  public long undecided() {
    return count(Playable.UNKNOWN);
  }

  public List<String> untested() {
    return cards.stream().flatMap(card -> card.played().untested().stream()).distinct().toList();
  }

  public Map<String, Counts> byCheck() {
    return Counts.byCheck(cards.stream().map(Card::played).toList());
  }

  private long count(Playable playable) {
    return cards.stream().filter(card -> card.played().playable() == playable).count();
  }
}
