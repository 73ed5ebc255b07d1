package dev.playoff.scoreboard.web;

import dev.playoff.core.document.Durations;
import dev.playoff.core.document.Word;
import dev.playoff.core.entry.EntryId;
import dev.playoff.evidence.Labels;
import dev.playoff.scoreboard.findings.Finding;
import dev.playoff.scoreboard.ranking.RankingText;
import dev.playoff.scoreboard.score.Adjustment;
import dev.playoff.scoreboard.score.Points;
import dev.playoff.scoreboard.score.Rule;
import dev.playoff.scoreboard.score.Score;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** How templates put values into words. A dash stands for what is absent. */
public final class Say {
  static final String ABSENT = "–";
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final Labels labels;

  public Say(Labels labels) {
    this.labels = labels;
  }

  /** The label {@code group.word}, or the word itself if it is a user's own. */
  public String word(String group, Object value) {
    String word = value instanceof Word known ? known.word() : value.toString();
    return labels.has(group + "." + word) ? labels.get(group + "." + word) : word;
  }

  public String finding(Finding finding) {
    return finding.sentence(labels);
  }

  public String rule(Rule rule) {
    return labels.has("rule." + rule.word()) ? word("rule", rule) : rule.meaning();
  }

  /** What an item earned before a rule or an adjustment replaced that; empty if none did. */
  public String beforeRules(Score.OfItem scored) {
    return scored.raw().equals(scored.earned()) ? "" : scored.raw().toString();
  }

  public String adjustment(EntryId entry, Adjustment change) {
    return finding(Finding.of(entry, change));
  }

  public String list(Collection<String> words) {
    return String.join(", ", words);
  }

  public String points(@Nullable Object points) {
    return points instanceof Number number
        ? Points.of(number.doubleValue()).toString()
        : Objects.toString(points, ABSENT);
  }

  public String change(Object change) {
    return RankingText.signed(change);
  }

  public String count(@Nullable Object count) {
    return count instanceof Number number
        ? String.format(Locale.ROOT, "%,d", Math.round(number.doubleValue()))
        : ABSENT;
  }

  public String money(Double amount) {
    return String.format(Locale.ROOT, "%.4f", amount);
  }

  /** A part of a whole, in percent. */
  public String percent(Object part, Object whole) {
    double all = Double.parseDouble(whole.toString());
    return Points.of(all == 0 ? 0 : Math.max(0, 100 * Double.parseDouble(part.toString()) / all))
        + "%";
  }

  public String clock(@Nullable Object time) {
    return time instanceof Duration duration ? Durations.clock(duration) : ABSENT;
  }

  public String date(Object time) {
    return MINUTE.format((Instant) time);
  }

  public String size(Object bytes) {
    return FileUtils.byteCountToDisplaySize((Number) bytes);
  }
}
