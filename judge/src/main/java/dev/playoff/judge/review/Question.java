package dev.playoff.judge.review;

import dev.playoff.core.rubric.Item;
import dev.playoff.core.rubric.Rubric;
import java.util.DoubleSummaryStatistics;

/**
 * A rubric's item, as it is put to a reviewer.
 *
 * @param needsReadme whether it is of the rubric's {@code readme} area
 */
public record Question(String item, String text, Basis basis, boolean needsReadme) {
  /** Where an item stands, out of 100, before any evidence. */
  public enum Basis {
    /** A feature that playing could not confirm earns only what the code is shown to have. */
    FEATURE(0),
    /** A quality is average until quotes move it either way. */
    QUALITY(50),
    /** An offence costs nothing unless it is shown. */
    OFFENCE(100);

    final int start;

    Basis(int start) {
      this.start = start;
    }

    /** No single quote earns full marks. */
    int limit(int points) {
      return Math.max(-100, Math.min((100 - start) / 2, points));
    }

    /** Our own texts earn nothing, and a document or a comment proves no feature. */
    boolean earnsFrom(Quotes.Place place) {
      return !place.file().equals(Facts.PATH)
          && !place.file().equals(Facts.CHANGES)
          && !(this == FEATURE && place.prose());
    }

    /** A feature or an offence in one part of the code is one in the whole. */
    double combine(DoubleSummaryStatistics parts) {
      return switch (this) {
        case FEATURE -> parts.getMax();
        case QUALITY -> parts.getAverage();
        case OFFENCE -> parts.getMin();
      };
    }
  }

  public static Question of(Rubric rubric, Item item, String text) {
    Basis earned = item.observable() || item.needsPlay() ? Basis.FEATURE : Basis.QUALITY;
    boolean readme =
        item.costs() == null
            && rubric.areas().stream()
                .anyMatch(
                    area -> area.id().equalsIgnoreCase("readme") && area.items().contains(item));
    return new Question(item.id(), text, item.costs() != null ? Basis.OFFENCE : earned, readme);
  }
}
