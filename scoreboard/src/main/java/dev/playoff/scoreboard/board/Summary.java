package dev.playoff.scoreboard.board;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.Metrics;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.result.Stamp;
import dev.playoff.core.result.Stored;
import dev.playoff.core.verdict.Playable;
import dev.playoff.scoreboard.ranking.Contender;
import dev.playoff.scoreboard.score.Adjustment;
import dev.playoff.scoreboard.score.Score;
import dev.playoff.scoreboard.standings.Decision;
import dev.playoff.scoreboard.standings.Standing;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the pages that list many entries need of each: about a twentieth of its results.
 *
 * @param terms a hash of all else that its score depends on: its rubric and its previous round
 * @param scored null for an error, and before the build
 * @param page the file that starts its game, if it has one
 * @param audit what its agent or its files tried on the network
 */
public record Summary(
    EntryId id,
    String server,
    Sources sources,
    long terms,
    Standing.Build build,
    @Nullable Duration buildTime,
    @Nullable Double merit,
    @Nullable Scored scored,
    Played played,
    Judged judged,
    @Nullable String page,
    @Nullable Metrics metrics,
    Map<String, String> conditions,
    List<MetricsResult.NetworkUse> audit)
    implements Contender {
  private static final int MOST_AUDIT_LINES = 3;
  private static final Interner<Map<String, String>> CONDITIONS = Interners.newWeakInterner();

  public Summary {
    conditions = CONDITIONS.intern(conditions);
  }

  /** The points earned, in all and by the area's id. */
  public record Scored(double total, double open, Map<String, Double> areas) {}

  /**
   * What models and people made of it.
   *
   * @param alarms the subjects whose photo verdict is disputed, and waits for a person
   * @param appeals how many passages of the entry speak to its reviewer
   * @param judges the stamps of the models that judged it
   * @param notBlind how many reviews were made after the names were known
   */
  public record Judged(
      List<String> alarms,
      int appeals,
      List<String> judges,
      List<Adjustment> adjustments,
      long notBlind) {
    /** The checks and items that have ever been adjusted. */
    public List<String> adjusted() {
      return adjustments.stream().map(Adjustment::subject).distinct().toList();
    }

    static Judged of(Standing entry) {
      Stored<JudgingResult> stored = entry.results().judging();
      JudgingResult judging =
          stored == null ? new JudgingResult(List.of(), List.of()) : stored.result();
      List<Decision> decisions = entry.results().decisions();
      Stream<Stamp> readers =
          judging.verdicts().stream()
              .map(PhotoVerdict::reading)
              .filter(Objects::nonNull)
              .map(PhotoVerdict.Reading::stamp);
      return new Judged(
          judging.verdicts().stream()
              .map(PhotoVerdict::subject)
              .filter(subject -> entry.rulings().of(subject).disputed())
              .toList(),
          judging.appeals().size(),
          Stream.concat(readers, judging.stamps().stream())
              .map(stamp -> stamp.line().intern())
              .distinct()
              .toList(),
          decisions.stream().map(Decision::adjustment).filter(Objects::nonNull).toList(),
          decisions.stream()
              .map(Decision::review)
              .filter(review -> review != null && !review.blind())
              .count());
    }
  }

  static Summary of(Campaign campaign, Standing entry, Sources sources, long terms) {
    Stored<BuildResult> build = entry.results().build();
    Stored<MetricsResult> metrics = entry.results().metrics();
    Score score = entry.score();
    return new Summary(
        entry.id(),
        entry.server(),
        sources,
        terms,
        entry.build(),
        entry.buildTime(),
        entry.merit(),
        score == null || build == null ? null : scored(score),
        Played.of(entry, campaign.contest(entry.id()).genre()),
        Judged.of(entry),
        build == null
            ? null
            : Folder.page(
                    build.result().snapshot().files().stream()
                        .map(Snapshot.KeptFile::path)
                        .toList())
                .orElse(null),
        metrics == null ? null : metrics.result().metrics(),
        build == null ? Map.of() : build.result().conditions(),
        metrics == null
            ? List.of()
            : metrics.result().audit().stream()
                .filter(use -> !use.kind().equals("mention"))
                .limit(MOST_AUDIT_LINES)
                .toList());
  }

  private static Scored scored(Score score) {
    Map<String, Double> areas = new LinkedHashMap<>();
    score.areas().forEach(area -> areas.put(area.area().id(), area.earned().value()));
    return new Scored(score.total().value(), score.open().value(), areas);
  }

  @Override
  public String model() {
    return id.model();
  }

  @Override
  public boolean hasOpenPoints() {
    return scored == null ? merit != null : scored.open() > 0;
  }

  @Override
  public Playable playable() {
    return played.playable();
  }
}
