package dev.playoff.scoreboard.tables;

import dev.playoff.core.verdict.Playable;
import dev.playoff.scoreboard.ranking.Contender;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One model in a table of scores. */
public record ScoreRow(
    String model, BigDecimal total, Playable playable, @Nullable Duration buildTime, String server)
    implements Contender {
  @Override
  public Double merit() {
    return total.doubleValue();
  }

  @Override
  public boolean hasOpenPoints() {
    return false;
  }
}
