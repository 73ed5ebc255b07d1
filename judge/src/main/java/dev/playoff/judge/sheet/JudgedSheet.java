package dev.playoff.judge.sheet;

import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.result.SideFinding;
import dev.playoff.core.result.Spending;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.photos.Indexer;
import dev.playoff.judge.photos.Label;
import dev.playoff.judge.photos.PhotoJudge;
import dev.playoff.judge.photos.Troubles;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import dev.playoff.models.chat.Cache;
import dev.playoff.models.chat.Meter;
import dev.playoff.models.chat.Panel;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one run over a sheet.
 *
 * @param errors why some rows are unfinished; a rerun asks only for those
 * @param agreement null without an answer key
 */
public record JudgedSheet(
    List<JudgedRow> rows,
    List<SideFinding> sideFindings,
    @Nullable Agreement agreement,
    List<String> errors,
    List<String> notes,
    List<Spending> spending) {

  /** Takes a sheet through the five steps. */
  public static JudgedSheet judge(
      Sheet sheet,
      JudgeSettings settings,
      Map<String, String> environment,
      Cache cache,
      Consumer<String> progress)
      throws InterruptedException {
    Meter meter = new Meter(settings.budget(), 0, endpoint -> {});
    Panel panel = new Panel(settings, environment, cache, meter);
    Troubles troubles = new Troubles();
    List<Subject> targets =
        sheet.rows().stream().filter(SheetRow::target).map(SheetRow::subject).toList();
    List<Shot> shots =
        targets.isEmpty()
            ? List.of()
            : sheet.rows().stream().flatMap(row -> row.subject().shots().stream()).toList();
    List<Picture> pictures = shots.stream().map(Shot::picture).distinct().toList();
    progress.accept("labelling " + pictures.size() + " different photos");
    Map<Picture, Label> labels = new Indexer(panel.indexer(), troubles).label(pictures);
    Set<Picture> spoken =
        targets.stream().flatMap(target -> target.pictures().stream()).collect(Collectors.toSet());
    PhotoJudge.Outcome outcome =
        new PhotoJudge(panel, troubles, false, progress)
            .judge(
                targets,
                shots.stream().filter(shot -> !spoken.contains(shot.picture())).toList(),
                labels);
    Map<String, PhotoVerdict> byId =
        outcome.verdicts().stream()
            .collect(Collectors.toMap(PhotoVerdict::subject, verdict -> verdict));
    List<JudgedRow> rows =
        sheet.rows().stream().map(row -> new JudgedRow(row, byId.get(row.id()))).toList();
    return new JudgedSheet(
        rows,
        outcome.sideFindings(),
        Agreement.of(rows).orElse(null),
        troubles.errors(),
        troubles.notes(),
        meter.spending());
  }

  public List<JudgedRow> alarms() {
    return rows.stream().filter(JudgedRow::alarm).toList();
  }

  public Map<Verdict, Long> counts() {
    Map<Verdict, Long> counts = new EnumMap<>(Verdict.class);
    for (Verdict verdict : Verdict.values()) {
      counts.put(verdict, rows.stream().filter(row -> row.verdict() == verdict).count());
    }
    return counts;
  }

  /** Every model that had a say, each on a line. */
  public List<String> stamps() {
    return rows.stream()
        .flatMap(row -> Stream.ofNullable(row.judged()))
        .flatMap(
            one ->
                Stream.concat(
                    Stream.ofNullable(one.reading())
                        .map(reading -> "Reader: " + reading.stamp().line()),
                    Stream.ofNullable(one.secondEye())
                        .flatMap(
                            second ->
                                Stream.of(
                                    "Describer: " + second.describer().line(),
                                    "Decider: " + second.decider().line()))))
        .distinct()
        .toList();
  }

  /** The counts, the answer key's figures and the cost, a sentence each. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s rows, %s judged: %s. Alarms: %s."
            .formatted(
                rows.size(),
                rows.stream().filter(row -> row.judged() != null).count(),
                counts().entrySet().stream()
                    .map(count -> count.getValue() + " " + count.getKey())
                    .collect(Collectors.joining(", ")),
                alarms().size()));
    if (agreement != null) {
      lines.add(agreement.sentence());
    }
    lines.add(
        spending.stream()
            .reduce(Spending::plus)
            .map(Spending::sentence)
            .orElse("No model answered a request."));
    return lines;
  }
}
