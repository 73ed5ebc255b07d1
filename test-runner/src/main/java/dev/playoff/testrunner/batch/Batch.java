package dev.playoff.testrunner.batch;

import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.testrunner.playtest.Playtester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Plays many games in several browsers at once. */
public final class Batch {
  private final List<Game> games;
  private final OutFolder out;
  private final UnaryOperator<Outcome> review;
  private final Consumer<Outcome> listener;
  private final Outcome[] outcomes;
  private final AtomicInteger next = new AtomicInteger();

  private Batch(
      List<Game> games, OutFolder out, UnaryOperator<Outcome> review, Consumer<Outcome> listener) {
    this.review = review;
    this.games = games;
    this.out = out;
    this.listener = listener;
    outcomes = new Outcome[games.size()];
  }

  /**
   * Returns the outcomes in the order of the games. The listener hears of each as it ends, one at a
   * time.
   */
  public static List<Outcome> play(
      List<Game> games, int browsers, OutFolder out, Consumer<Outcome> listener) {
    return play(games, browsers, out, UnaryOperator.identity(), listener);
  }

  /**
   * @param review may change each outcome before anything hears of it
   */
  public static List<Outcome> play(
      List<Game> games,
      int browsers,
      OutFolder out,
      UnaryOperator<Outcome> review,
      Consumer<Outcome> listener) {
    Batch batch = new Batch(games, out, review, listener);
    List<Callable<Object>> workers =
        Collections.nCopies(Math.min(browsers, games.size()), Executors.callable(batch::work));
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      for (Future<Object> worker : threads.invokeAll(workers)) {
        worker.get();
      }
      return List.of(batch.outcomes);
    } catch (ExecutionException e) {
      throw new OurFailure("The playtests broke off: " + e.getCause(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OurFailure("The playtests were interrupted.", e);
    } finally {
      threads.shutdownNow();
    }
  }

  /** Plays one game. Whatever goes wrong on our side becomes the outcome. */
  public static Outcome play(Playtester playtester, Game game, Path folder) {
    try {
      Files.createDirectories(folder);
      return new Outcome.Played(
          game,
          folder,
          playtester.play(
              game.path(), game.genre(), game.suites(), game.checks(), folder, game.script()));
    } catch (IOException | RuntimeException e) {
      boolean worded = e instanceof OurFailure || e instanceof BadInput;
      return new Outcome.Unplayed(game, worded ? String.valueOf(e.getMessage()) : e.toString());
    }
  }

  private void work() {
    try (Playtester playtester = new Playtester()) {
      for (int i = next.getAndIncrement(); i < games.size(); i = next.getAndIncrement()) {
        Game game = games.get(i);
        end(i, review.apply(play(playtester, game, out.folder(i + 1, game))));
      }
    }
  }

  private synchronized void end(int index, Outcome outcome) {
    outcomes[index] = outcome;
    listener.accept(outcome);
  }
}
