package dev.playoff.testrunner.arcade;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a continue must keep: the score and the stage, where the game shows them. */
record Keepsakes(Optional<Score> score, Optional<StageNumber> stage, Screens screens) {
  /** One look may catch a number as it rolls. */
  private static final int LOOKS = 3;

  static Keepsakes of(Game game) {
    return new Keepsakes(
        Match.of(game).score(), Climb.stageNumber(game), Cabinet.of(game).screens());
  }

  /** Such as "the score falls from 900 to 0". A HUD may show it only later in the new life. */
  Optional<String> lost(Stop stop, Resumption resumption) {
    if (resumption.life().isEmpty()) {
      return Optional.empty();
    }
    List<Frame> life =
        screens.life(resumption.after().recording().framesFrom(resumption.life().get(0).tick()));
    return fall("score", scores(stop.life()), scores(life))
        .or(() -> fall("stage", stages(stop.life()), stages(life)));
  }

  /** The score's own readings: points that float up from a kill stand elsewhere. */
  List<Double> scores(List<Frame> frames) {
    List<Counter> readings =
        score.stream()
            .flatMap(known -> frames.stream().flatMap(frame -> known.in(frame).stream()))
            .toList();
    Multiset<Integer> rows = HashMultiset.create();
    readings.forEach(reading -> rows.add(reading.box().y() / 16));
    return readings.stream()
        .filter(reading -> rows.count(reading.box().y() / 16) * 4 >= readings.size())
        .flatMap(reading -> reading.value().stream().boxed())
        .toList();
  }

  double scoreAfter(List<Frame> frames) {
    return Streams.findLast(scores(frames).stream()).orElse(0.0);
  }

  List<Double> stages(List<Frame> frames) {
    return stage.map(number -> number.figure().in(frames)).orElse(List.of());
  }

  private static Optional<String> fall(String name, List<Double> before, List<Double> after) {
    double had = Streams.findLast(before.stream()).orElse(0.0);
    List<Double> lower = after.stream().filter(value -> value < had).toList();
    return !lower.isEmpty() && lower.size() >= Math.min(LOOKS, after.size())
        ? Optional.of(
            String.format(
                Locale.ROOT, "the %s falls from %.0f to %.0f", name, had, Collections.min(lower)))
        : Optional.empty();
  }
}
