package dev.playoff.logaggregator.serverlog;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads wall-clock times as the journal, Docker, old servers and people write them. */
final class LogClock {

  private static final String MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
  private static final Pattern DATED =
      Pattern.compile(
          "(?i)(?:(?<year>\\d{4})[-/.](?<month>\\d\\d?)[-/.]|(?<name>%s) +)(?<day>\\d\\d?)"
                  .formatted(MONTHS)
              + "[t ](?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,]\\d+)?)?"
              + "(?<zone>z| utc| ?[+-]\\d\\d:?\\d\\d)?");
  private static final Pattern EPOCH = Pattern.compile("(?:^| timestamp=)(\\d{10})\\b");

  private final ZonedDateTime latest;

  /**
   * @param latest a date with no year lies in the year up to this time
   */
  LogClock(ZonedDateTime latest) {
    this.latest = latest;
  }

  Optional<Instant> in(String line) {
    Matcher dated = DATED.matcher(line);
    if (dated.find()) {
      return instant(dated);
    }
    Matcher epoch = EPOCH.matcher(line);
    return epoch.find()
        ? Optional.of(Instant.ofEpochSecond(Long.parseLong(epoch.group(1))))
        : Optional.empty();
  }

  /** A date alone is its midnight, and a time alone is today's. */
  Optional<Instant> typed(String text) {
    return Stream.of(text, text + " 00:00", latest.toLocalDate() + " " + text)
        .map(DATED::matcher)
        .filter(Matcher::matches)
        .findFirst()
        .flatMap(this::instant);
  }

  private Optional<Instant> instant(Matcher dated) {
    String name = dated.group("name");
    int day = number(dated, "day");
    int month =
        name == null
            ? number(dated, "month")
            : MONTHS.indexOf(name.toLowerCase(Locale.ROOT)) / 4 + 1;
    try {
      int year = name == null ? number(dated, "year") : yearOf(MonthDay.of(month, day));
      return Optional.of(
          LocalDateTime.of(
                  year,
                  month,
                  day,
                  number(dated, "hour"),
                  number(dated, "minute"),
                  number(dated, "second"))
              .atZone(zone(dated))
              .toInstant());
    } catch (DateTimeException noSuchTime) {
      return Optional.empty();
    }
  }

  private int yearOf(MonthDay date) {
    // The log's host may be a day ahead.
    ZonedDateTime last = latest.plusDays(1);
    return last.getYear() - (date.isAfter(MonthDay.from(last)) ? 1 : 0);
  }

  private ZoneId zone(Matcher dated) {
    String zone = dated.group("zone");
    return zone == null ? latest.getZone() : ZoneId.of(zone.strip().toUpperCase(Locale.ROOT));
  }

  private static int number(Matcher dated, String group) {
    String digits = dated.group(group);
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
