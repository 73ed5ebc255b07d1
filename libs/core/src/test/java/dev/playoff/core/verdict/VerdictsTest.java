package dev.playoff.core.verdict;

import static dev.playoff.core.verdict.Verdict.BLOCKED;
import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.NA;
import static dev.playoff.core.verdict.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VerdictsTest {
  /** Every check passes but these. */
  private static Verdicts allBut(Check... exceptions) {
    Stream<Check> passes = Catalogue.all().stream().map(known -> check(known.id(), PASS));
    return new Verdicts(Stream.concat(passes, Stream.of(exceptions)).toList());
  }

  private static Check check(String id, Verdict verdict) {
    return Check.of(id, verdict, "");
  }

  @Test
  void oneWayToSteerIsEnough() {
    assertThat(allBut(check("desktop.keys", FAIL)).playable(Genre.SHOOTER)).isEqualTo(Playable.YES);
    assertThat(
            allBut(check("desktop.keys", FAIL), check("desktop.mouse", NA)).playable(Genre.BLOCKS))
        .isEqualTo(Playable.NO);
  }

  @Test
  void whatCouldNotBeToldIsNeitherPlayableNorDead() {
    Verdicts verdicts = allBut(check("desktop.starts", BLOCKED));

    assertThat(verdicts.playable(Genre.ANY)).isEqualTo(Playable.UNKNOWN);
    assertThat(verdicts.dead()).isFalse();
  }

  @Test
  void brokenCoreLoopIsUnplayableOnlyInItsGenre() {
    Verdicts verdicts = allBut(check("shooter.kills", FAIL));

    assertThat(verdicts.playable(Genre.SHOOTER)).isEqualTo(Playable.NO);
    assertThat(verdicts.playable(Genre.ANY)).isEqualTo(Playable.YES);
    assertThat(verdicts.dead()).isFalse();
  }

  @Test
  void crashThatCutsTheCoreLoopOffIsUnplayable() {
    Check crash = check("desktop.endurance", FAIL);
    Check hidden =
        new Check("shooter.kills", NA, "", Map.of(), List.of(), List.of(), null, crash.id(), null);

    assertThat(allBut(crash, hidden).playable(Genre.SHOOTER)).isEqualTo(Playable.NO);
    assertThat(allBut(crash).playable(Genre.SHOOTER)).isEqualTo(Playable.YES);
  }

  @Test
  void crashInPlainPlayIsUnplayableThoughTheCoreLoopWasSeen() {
    Map<String, String> plain = Map.of(Verdicts.STOPS_PLAIN_PLAY, "true");
    Check crash =
        new Check("desktop.endurance", FAIL, "", plain, List.of(), List.of(), null, null, null);

    assertThat(allBut(crash).playable(Genre.SHOOTER)).isEqualTo(Playable.NO);
  }

  @Test
  void wellWhoseFloorIsOutOfSightIsUnplayable() {
    Check board = check("blocks.board", FAIL);
    Check floor =
        new Check("blocks.floor", NA, "", Map.of(), List.of(), List.of(), null, board.id(), null);

    assertThat(allBut(board, floor).playable(Genre.BLOCKS)).isEqualTo(Playable.NO);
    assertThat(allBut(board).playable(Genre.BLOCKS)).isEqualTo(Playable.YES);
  }

  @Test
  void layerKillsAGameOnlyIfItSwallowsAllInput() {
    Map<String, String> swallows = Map.of(Verdicts.SWALLOWS_ALL_INPUT, "true");
    Check shield =
        new Check(
            "desktop.unobstructed", FAIL, "", swallows, List.of(), List.of(), null, null, null);

    assertThat(allBut(shield).dead()).isTrue();
    assertThat(allBut(check("desktop.unobstructed", FAIL)).dead()).isFalse();
  }

  @Test
  void regressionIsAPassThatBecameAFail() {
    Verdicts before = allBut(check("desktop.sound", BLOCKED));
    Verdicts now =
        allBut(
            check("desktop.sound", FAIL),
            check("desktop.pause", FAIL),
            check("desktop.keys", BLOCKED));

    assertThat(now.regressionsSince(before)).containsExactly("desktop.pause");
  }
}
