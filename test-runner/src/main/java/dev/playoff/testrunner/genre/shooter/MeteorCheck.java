package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;

/** Whether a meteor's lane is marked before it falls. */
final class MeteorCheck {
  private static final int PATIENCE = 200;
  private static final int WARNINGS_WANTED = 3;

  private record Fall(Sky sky, Flyer meteor, List<Lanes.Warning> warnings) {}

  private MeteorCheck() {}

  static Finding judge(Game game) {
    Tour tour = Tour.of(game);
    boolean seen = tour.casts().stream().anyMatch(cast -> !cast.meteors().isEmpty());
    return tour.settle(
        Patience.seconds(game, seen || game.codeMentions(Words.METEOR.pattern()), PATIENCE),
        MeteorCheck::judge);
  }

  static Finding judge(List<Cast> casts) {
    List<Fall> falls =
        Dice.fair(casts).stream()
            .flatMap(
                cast ->
                    cast.meteors().stream()
                        .map(
                            meteor ->
                                new Fall(cast.sky(), meteor, Lanes.before(meteor, cast.sky()))))
            .toList();
    for (Fall fall : falls) {
      List<Fall> kind =
          falls.stream()
              .filter(other -> Breed.alike(other.meteor.body(), fall.meteor.body()))
              .toList();
      for (Lanes.Warning warning : fall.warnings) {
        // A chance explosion in the lane does not come before meteor after meteor.
        List<Fall> warned =
            kind.stream()
                .filter(
                    other ->
                        other.warnings.stream()
                            .anyMatch(one -> isSameSign(one.mark(), warning.mark())))
                .toList();
        long misled =
            kind.stream()
                .filter(other -> !warned.contains(other) && showedElsewhere(warning.mark(), other))
                .count();
        if (warned.size() >= WARNINGS_WANTED
            && warned.size() * 3 >= kind.size() * 2
            && misled * 5 <= warned.size()) {
          return withPhoto(Finding.pass("A warning marks the lane before a meteor falls."), warned)
              .measured("warned", warned.size() + " of " + kind.size())
              .measured("notice", Ticks.inWords(fall.meteor.born() - warning.from()));
        }
      }
    }
    List<Fall> warned = falls.stream().filter(fall -> !fall.warnings.isEmpty()).toList();
    // Fast enemies dive too, but they can be shot down.
    List<Fall> rocks =
        falls.stream()
            .filter(fall -> !fall.meteor.isMortal() && !fall.sky.isBlurred())
            .filter(fall -> !fall.meteor.isEnemyShot() && !fall.meteor.wasFired())
            .toList();
    int longest = Cast.longest(casts);
    if (rocks.size() >= 4 && warned.size() * 6 <= rocks.size() && longest >= 30 * Ticks.SECOND) {
      Fall first = rocks.stream().filter(fall -> fall.warnings.isEmpty()).findFirst().orElseThrow();
      return Finding.fail(
              "%d meteors fell with no warning in their lane.", rocks.size() - warned.size())
          .before(
              first.sky.moment(first.meteor.born() - 30),
              "warning",
              "Half a second before a meteor")
          .after(first.sky.moment(first.meteor.born() + 18), "warning", "The meteor");
    }
    return warned.isEmpty()
        ? Finding.blocked("The tester saw %d meteors, and no warning.", falls.size())
        : withPhoto(
            Finding.blocked(
                "Of %d meteors, %d had something in their lane first.",
                falls.size(), warned.size()),
            warned);
  }

  /** A sign whose place is rolled apart from the meteor's is right now and then. */
  private static boolean showedElsewhere(Mark sign, Fall fall) {
    int born = fall.meteor.born();
    return fall.sky.recording().frames(born - Ticks.SECOND, born).stream()
        .flatMap(frame -> frame.marks().stream())
        .anyMatch(
            mark ->
                mark.kind() == sign.kind()
                    && isSameSign(mark, sign)
                    && mark.box().gapAcross(fall.meteor.track().first().box()) > 0);
  }

  private static boolean isSameSign(Mark one, Mark other) {
    return Math.abs(one.box().centreY() - other.box().centreY()) < 20
        && (one.kind() == Mark.Kind.TEXT
            ? one.text().equals(other.text())
            : Breed.alike(one, other));
  }

  private static Finding withPhoto(Finding finding, List<Fall> warned) {
    Fall first = warned.get(0);
    Moment moment =
        warned.stream()
            .flatMap(
                fall ->
                    fall
                        .sky
                        .photographed(fall.warnings.get(0).from(), fall.warnings.get(0).to())
                        .stream())
            .findFirst()
            .orElse(first.sky.moment(first.warnings.get(0).to()));
    return finding.shows(moment, "warning", "The lane, just before a meteor falls");
  }
}
