package dev.playoff.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.app.Launched;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServeIT {
  @ParameterizedTest
  @ValueSource(strings = {"PLAYOFF_CHROMIUM", "PLAYOFF_OPENCODE"})
  void aWorkerThatLacksItsProgramTakesNoJobs(String variable, @TempDir Path folder)
      throws IOException {
    try (Launched serve = new Launched(folder, Map.of(variable, folder + "/absent"), "serve")) {
      assertThat(serve.exitCode()).isEqualTo(1);
      assertThat(serve.err()).contains(variable, "is not a program");
    }
  }
}
