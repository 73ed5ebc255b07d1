package dev.playoff.scoreboard.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.verdict.Playable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RankingTest {
  record Run(
      String model,
      Double merit,
      boolean hasOpenPoints,
      Playable playable,
      Duration buildTime,
      String server)
      implements Contender {}

  @Property(seed = "1")
  void errorIsNeverRankedAndMovesNobody(@ForAll("rounds") List<Run> runs) {
    List<RoundRanking.Place<Run>> places = rank(runs).places();
    assertThat(places)
        .filteredOn(place -> place.entry().merit() == null)
        .allMatch(place -> place.rank() == null && place.practicalRank() == null);
    assertThat(places)
        .filteredOn(place -> place.entry().merit() != null)
        .isEqualTo(rank(runs.stream().filter(run -> run.merit() != null).toList()).places());
  }

  @Property(seed = "2")
  void orderOfArrivalChangesNoRank(@ForAll("rounds") List<Run> runs, @ForAll Random random) {
    List<Run> shuffled = new ArrayList<>(runs);
    Collections.shuffle(shuffled, random);
    assertThat(rank(shuffled).places()).containsExactlyInAnyOrderElementsOf(rank(runs).places());
    assertThat(ContestRanking.of("c", List.of(rank(shuffled))).places())
        .containsExactlyInAnyOrderElementsOf(ContestRanking.of("c", List.of(rank(runs))).places());
  }

  @Example
  void buildTimesOfDifferentServersAreNotRankedAgainstEachOther() {
    RoundRanking<Run> round =
        rank(
            List.of(
                run("a", 700, 90, "gpu"), run("b", 650, 60, "gpu"), run("c", 900, 5, "hosted")));
    assertThat(round.practical())
        .extracting(place -> place.entry().model() + place.practicalRank())
        .containsExactly("b1", "a2", "c1");
  }

  @Example
  void repeatsShowTheirIntervalAndWhichNeighboursCannotBeToldApart() {
    List<Run> runs =
        Stream.of(
                repeats("a", 800, 820, 840),
                repeats("b", 760, 800, 840),
                repeats("c", 0, 100, 200),
                repeats("once", 50))
            .flatMap(each -> each)
            .toList();
    // Student's t for 2 degrees of freedom is 4.303, and 4.303 * 20 / sqrt(3) is 49.7.
    assertThat(RankingText.repeats(rank(runs)))
        .isEqualTo(
            """
            rank  model  mean  95% interval    playable
               1  a       820  770.3 to 869.7    3 of 3  cannot be told from b
               2  b       800  700.6 to 899.4    3 of 3
               3  c       100  0 to 348.4        2 of 3  cannot be told from once
               4  once     50  -                 1 of 1
            """);
  }

  @Provide
  Arbitrary<List<Run>> rounds() {
    return Combinators.combine(
            Arbitraries.of("a", "b", "c", "d"),
            Arbitraries.of(0.0, 599.9, 600.0, 756.5, 1000.0).injectNull(0.25),
            Arbitraries.of(false, false, false, true),
            Arbitraries.of(Playable.class),
            Arbitraries.of(60, 61, 900).map(Duration::ofSeconds).injectNull(0.2),
            Arbitraries.of("gpu", "hosted"))
        .as(
            (model, merit, open, playable, time, server) ->
                new Run(model, merit, open && merit != null, playable, time, server))
        .list()
        .ofMaxSize(12);
  }

  private static RoundRanking<Run> rank(List<Run> runs) {
    return RoundRanking.of("v1", runs, 600);
  }

  private static Stream<Run> repeats(String model, double... totals) {
    return DoubleStream.of(totals).mapToObj(total -> run(model, total, 60, "gpu"));
  }

  private static Run run(String model, double total, int seconds, String server) {
    return new Run(
        model,
        total,
        false,
        total > 0 ? Playable.YES : Playable.NO,
        Duration.ofSeconds(seconds),
        server);
  }
}
