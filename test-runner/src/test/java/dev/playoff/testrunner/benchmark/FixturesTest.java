package dev.playoff.testrunner.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.playoff.core.verdict.Suite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

class FixturesTest {
  @Test
  @Timeout(value = 10, unit = TimeUnit.MINUTES)
  void plantedDefectsFailAndWorkingFeaturesPass(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out)
      throws IOException {
    List<String> names =
        Resources.readLines(getClass().getResource("ci-fixtures.txt"), StandardCharsets.UTF_8)
            .stream()
            .filter(line -> !line.startsWith("#"))
            .toList();
    List<Fixture> fixtures =
        Fixture.all(Selection.Part.TUNING).stream()
            .filter(fixture -> names.contains(fixture.name()))
            .toList();
    assertThat(fixtures).extracting(Fixture::name).containsExactlyInAnyOrderElementsOf(names);

    Tally tally = FixturesBenchmark.measure(fixtures, Set.of(Suite.DESKTOP), new Browsers(), out);

    assertThat(tally.mistakes()).isEmpty();
  }
}
