package dev.playoff.testrunner.genre.blocks;

import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;

/** Falling blocks without a browser: fair dice, and a rule for full rows that may be wrong. */
final class Simulation {
  static final Grid WELL = new Grid(0, 0, 9, 19);

  private static final Moment UNSEEN = new Recording(1).moment(0);

  private final Random dice;
  private final BiFunction<Grid, Cells, Cells> clearing;
  private Cells stack = Cells.NONE;
  private Cells next;

  Simulation(int seed, BiFunction<Grid, Cells, Cells> clearing) {
    dice = new Random(seed);
    this.clearing = clearing;
    next = deal();
  }

  private Cells deal() {
    List<Shape> shapes = List.of(Shape.values());
    return shapes.get(dice.nextInt(shapes.size())).cells();
  }

  Turn place(Planner.Wish wish) {
    Cells dealt = next;
    Cells before = stack;
    Cells landed = new Planner(WELL).best(before, dealt.turns(), wish);
    stack = clearing.apply(WELL, before.with(landed));
    next = deal();
    return new Turn(WELL, dealt, UNSEEN, before, landed, UNSEEN, stack, next);
  }

  /** As many games as the checks would play. */
  static Stacking stacking(int seed, BiFunction<Grid, Cells, Cells> clearing) {
    return Stacking.play(
        game -> {
          Simulation simulation = new Simulation(seed * 100 + game, clearing);
          return wish -> Optional.of(simulation.place(wish));
        });
  }
}
