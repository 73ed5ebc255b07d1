package dev.playoff.scoreboard.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ScorePropertiesTest {
  private static final List<Rubric> RUBRICS =
      Contests.BUNDLED.stream()
          .flatMap(name -> Contests.load(name, Path.of("."), "en").rounds().stream())
          .map(Round::rubric)
          .toList();

  record Case(Rubric rubric, Game game, Evidence previous) {
    Score score(Evidence evidence) {
      return Score.of(rubric, new Rulings(evidence), new Rulings(previous));
    }
  }

  @Property(seed = "1", tries = 500)
  void totalPlusOpenStaysWithin0And1000(@ForAll("cases") Case entry) {
    Score score = entry.score(entry.game().evidence());
    assertThat(score.total().value()).isNotNegative();
    assertThat(score.items()).allMatch(item -> item.open().tenths() >= 0);
    assertThat(score.total().plus(score.open()).value()).isBetween(0.0, 1000.0);
    assertThat(score.merit()).isBetween(0.0, 1000.0);
  }

  @Property(seed = "2", tries = 500)
  void orderOfResultsChangesNothing(@ForAll("cases") Case entry, @ForAll Random random) {
    Evidence evidence = entry.game().evidence();
    Evidence shuffled =
        new Evidence(
            false,
            shuffled(evidence.checks(), random),
            shuffled(evidence.photoVerdicts(), random),
            shuffled(evidence.reviews(), random),
            shuffled(evidence.peoplesReviews(), random),
            shuffled(evidence.adjustments(), random));
    assertThat(figures(entry.score(shuffled))).isEqualTo(figures(entry.score(evidence)));
  }

  @Property(seed = "3", tries = 500)
  void mendingADefectNeverLowersATotal(@ForAll("cases") Case entry, @ForAll Random random) {
    Points total = entry.score(entry.game().evidence()).total();
    for (Check check : shuffled(entry.game().evidence().checks(), random)) {
      if (check.verdict() == Verdict.FAIL || check.verdict() == Verdict.NA) {
        Points mended = entry.score(entry.game().with(Verdict.PASS, check.id()).evidence()).total();
        assertThat(mended.tenths()).as(check.id()).isGreaterThanOrEqualTo(total.tenths());
        total = mended;
      }
    }
  }

  @Provide
  Arbitrary<Case> cases() {
    return Arbitraries.randomValue(
        random -> {
          Rubric rubric = RUBRICS.get(random.nextInt(RUBRICS.size()));
          Evidence previous =
              random.nextInt(4) == 0 ? Evidence.NO_FILES : Game.random(rubric, random).evidence();
          return new Case(rubric, Game.random(rubric, random), previous);
        });
  }

  private static List<List<Points>> figures(Score score) {
    return score.items().stream().map(item -> List.of(item.earned(), item.open())).toList();
  }

  private static <T> List<T> shuffled(List<T> list, Random random) {
    List<T> copy = new ArrayList<>(list);
    Collections.shuffle(copy, random);
    return copy;
  }
}
