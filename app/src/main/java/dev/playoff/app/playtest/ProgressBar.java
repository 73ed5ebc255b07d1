package dev.playoff.app.playtest;

import dev.playoff.app.terminal.Console;
import dev.playoff.app.terminal.LiveArea;
import dev.playoff.core.document.Durations;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;

/** Prints each game's result, and on a terminal keeps a progress bar below the results. */
final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 24;

  private final Optional<LiveArea> area = LiveArea.open();
  private final Instant start = Instant.now();
  private final int total;
  private final Console console;
  private int done;

  ProgressBar(int total, Console console) {
    this.total = total;
    this.console = console;
    draw();
  }

  void advance(String result) {
    erase();
    console.println(result);
    done++;
    draw();
  }

  @Override
  public void close() throws IOException {
    erase();
    if (area.isPresent()) {
      area.get().close();
    }
  }

  private void draw() {
    int filled = WIDTH * done / total;
    String bar = "█".repeat(filled) + "░".repeat(WIDTH - filled);
    String line = bar + "  " + done + " of " + total + " played" + timeLeft();
    area.ifPresent(live -> live.show(List.of(new AttributedString(line))));
  }

  private String timeLeft() {
    if (done == 0) {
      return "";
    }
    Duration each = Duration.between(start, Instant.now()).dividedBy(done);
    return ", about " + Durations.clock(each.multipliedBy(total - done)) + " left";
  }

  private void erase() {
    area.ifPresent(live -> live.show(List.of()));
  }
}
