package dev.playoff.app.progress;

import dev.playoff.app.terminal.LiveArea;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Durations;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Note;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.plan.TimeLeft;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Progress on a terminal: the rounds in hand, with a row a model and a column a step. */
final class ProgressTable implements Progress {
  private static final int BUILD_WIDTH = 30;
  private static final int STEP_WIDTH = 10;
  private static final int WIDEST_NAME = 24;

  private final Bucket bucket;
  private final LiveArea area;
  private final TimeLeft timeLeft;
  private List<AttributedString> table = List.of();
  private @Nullable String trouble;

  ProgressTable(Bucket bucket, LiveArea area) {
    this.bucket = bucket;
    this.area = area;
    timeLeft = new TimeLeft(bucket);
  }

  @Override
  public void show(Plan plan, Optional<URI> scoreboard) {
    List<AttributedString> lines = new ArrayList<>();
    lines.add(new AttributedString(JobWords.title(plan.campaign()), AttributedStyle.BOLD));
    lines.add(new AttributedString(JobWords.tally(plan, timeLeft)));
    scoreboard.ifPresent(address -> lines.add(new AttributedString("Scoreboard: " + address)));
    plan.jobs().stream()
        .filter(job -> plan.state(job) == State.ERROR || plan.state(job) == State.BACKING_OFF)
        .limit(3)
        .forEach(
            job ->
                lines.add(
                    new AttributedString(
                        JobWords.line(bucket, plan, job), style(plan.state(job)))));
    Excerpt excerpt = Excerpt.of(plan, area.room() - lines.size() - (trouble == null ? 0 : 1));
    excerpt.rounds().forEach(entries -> addRound(plan, entries, lines));
    if (excerpt.leftOut() > 0) {
      lines.add(
          new AttributedString(
              "and " + excerpt.leftOut() + " more", AttributedStyle.DEFAULT.faint()));
    }
    table = lines;
    warn(trouble);
  }

  @Override
  public void warn(@Nullable String trouble) {
    this.trouble = trouble;
    area.show(
        Stream.concat(
                Stream.ofNullable(trouble)
                    .map(text -> new AttributedString(text, style(State.ERROR))),
                table.stream())
            .toList());
  }

  @Override
  public void end(String words) {
    area.end(words);
  }

  @Override
  public void close() throws IOException {
    area.close();
  }

  private void addRound(Plan plan, List<EntryId> entries, List<AttributedString> lines) {
    String round = Excerpt.roundOf(entries.get(0));
    int nameWidth =
        2
            + Math.min(
                WIDEST_NAME,
                Stream.concat(
                        Stream.of(round),
                        entries.stream().map(entry -> JobWords.entry(plan.campaign(), entry)))
                    .mapToInt(name -> new AttributedString(name).columnLength())
                    .max()
                    .orElse(0));
    AttributedStringBuilder header =
        new AttributedStringBuilder().append(cell(round, nameWidth, AttributedStyle.BOLD));
    for (Step step : Step.values()) {
      header.append(cell(step.word(), width(step), AttributedStyle.DEFAULT.faint()));
    }
    lines.add(AttributedString.EMPTY);
    lines.add(header.toAttributedString());
    for (EntryId entry : entries) {
      AttributedStringBuilder row =
          new AttributedStringBuilder()
              .append(
                  cell(JobWords.entry(plan.campaign(), entry), nameWidth, AttributedStyle.DEFAULT));
      for (Step step : Step.values()) {
        Job job = plan.ledger().current(entry, step);
        row.append(cell(words(plan, job), width(step), style(plan.state(job))));
      }
      lines.add(row.toAttributedString());
    }
  }

  private String words(Plan plan, Job job) {
    State state = plan.state(job);
    if (state == State.RUNNING && job.step() == Step.BUILD) {
      return plan.ledger()
          .of(job)
          .activity(bucket)
          .map(ProgressTable::withCountdown)
          .orElse("starting");
    }
    return state == State.WAITING
        ? "·"
        : state == State.READY ? "queued" : state.word().replace('-', ' ');
  }

  private static String withCountdown(Note activity) {
    Instant deadline = activity.deadline();
    return deadline == null
        ? activity.text()
        : Durations.clock(Duration.between(Instant.now(), deadline)) + " left, " + activity.text();
  }

  private static int width(Step step) {
    return step == Step.BUILD ? BUILD_WIDTH : STEP_WIDTH;
  }

  private static AttributedString cell(String text, int width, AttributedStyle style) {
    AttributedString cut = new AttributedString(text, style).columnSubSequence(0, width - 1);
    return new AttributedStringBuilder()
        .append(cut)
        .append(" ".repeat(width - cut.columnLength()))
        .toAttributedString();
  }

  private static AttributedStyle style(State state) {
    return switch (state) {
      case WAITING, READY, HELD_UP -> AttributedStyle.DEFAULT.faint();
      case RUNNING -> AttributedStyle.BOLD.foreground(AttributedStyle.CYAN);
      case BACKING_OFF -> AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW);
      case DONE -> AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
      case ERROR -> AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);
    };
  }
}
