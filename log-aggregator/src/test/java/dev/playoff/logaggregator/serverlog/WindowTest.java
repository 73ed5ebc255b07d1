package dev.playoff.logaggregator.serverlog;

import static dev.playoff.logaggregator.serverlog.Logs.eachLine;
import static dev.playoff.logaggregator.serverlog.Logs.recorded;
import static dev.playoff.logaggregator.serverlog.Logs.sum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.time.ZonedDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindowTest {

  private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-01T09:00+09:00");

  @ParameterizedTest
  @CsvSource({
    "Dec 31 23:59:59 gpu a[1]:, Jan 01 00:00:00 gpu a[1]:, 2027-01-01",
    "Oct  4 10:00:00 gpu a[1]:, Oct  5 10:00:00 gpu a[1]:, 2024/10/5",
    "2026-12-31T14:59:59.9Z, 2026-12-31T15:00:00.1Z, today",
    "2026-12-31T22:00:00+0000 gpu a[1]:, 2026-12-31T23:30:00+00:00 gpu a[1]:, 1h ago",
    "Thu 2026-12-31 22:00:00 UTC gpu a[1]:, Thu 2026-12-31 23:30:00 UTC gpu a[1]:, 8:00",
    "1798761599.5 gpu a[1]:, 1798761600.5 gpu a[1]:, 2027-01-01T00:00Z"
  })
  void boundSplitsTheRequestsAndKeepsTheModelsName(String before, String after, String bound)
      throws IOException {
    String log = recorded("single-b9222.log");
    String early = log.substring(0, log.indexOf("0.00.644.854"));
    String late = log.substring(early.length());
    String dated =
        eachLine(early, line -> before + " " + line) + eachLine(late, line -> after + " " + line);
    assertThat(sum(new Window(null, bound, NOW), dated)).isEqualTo(sum(early));
    assertThat(sum(new Window(bound, null, NOW), dated).get("solo"))
        .isNotNull()
        .isEqualTo(sum(late).get("unknown"));
  }

  @Test
  void timeSinceTheStartIsNoClock() {
    assertThatThrownBy(() -> sum(new Window("today", null, NOW), recorded("single-b9222.log")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("journalctl");
  }

  @ParameterizedTest
  @ValueSource(strings = {"soon", "2026-02-30", "05/10/2026", "", "2030-01-01"})
  void wrongOrReversedBoundIsRefused(String since) {
    assertThatThrownBy(() -> new Window(since, "today", NOW))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("--since");
  }
}
