package dev.playoff.core.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.document.Json;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.fault.BadInput;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeSettingsTest {
  private static JudgeSettings read(String keys) {
    return new YamlFile("judge.yaml", ("{model: eye, " + keys + "}").getBytes(UTF_8))
        .read(JudgeSettings.class);
  }

  @Test
  void theVariablesChooseTheJudgeWhereTheFileDoesNot() {
    Map<String, String> both =
        Map.of("PLAYOFF_JUDGE_URL", "gpu:8080", "PLAYOFF_JUDGE_MODEL", "other");
    JudgeSettings inFile = read("url: 'http://localhost'");
    assertThat(JudgeSettings.orFromEnvironment(inFile, both)).isEqualTo(inFile);
    assertThat(JudgeSettings.orFromEnvironment(null, both))
        .isEqualTo(new JudgeSettings(URI.create("http://gpu:8080"), "other"));
    assertThat(JudgeSettings.orFromEnvironment(null, Map.of())).isNull();
    assertThatThrownBy(
            () -> JudgeSettings.orFromEnvironment(null, Map.of("PLAYOFF_JUDGE_MODEL", "eye")))
        .isInstanceOf(BadInput.class);
  }

  @Test
  void everyStagesServerCountsAsUsedAndTheSettingsSurviveTheBucket() {
    JudgeSettings settings =
        read(
            "url: 'https://hosted.example', timeout: 2m, reviewers: [a, {url: 'http://127.0.0.1:8080/v1', model: b}]");
    assertThat(settings.uses(Server.at(URI.create("http://localhost:8080")))).isTrue();
    assertThat(settings.uses(Server.at(URI.create("http://localhost:8081")))).isFalse();
    assertThat(Json.read(Json.write(settings).getBytes(UTF_8), JudgeSettings.class))
        .isEqualTo(settings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          url: 'https://me:s3cret@hosted.example'                              | cannot hold a password
          url: 'http://a', fallback: {url: 'https://hosted.example?key=s3cret'} | cannot hold a password
          url: 'http://a', budget: 5                                           | needs a price
          url: 'http://a', reader: {concurrency: 0}                            | from 1 to 64
          url: 'http://a', reviewer: b                                         | Did you mean 'reviewers'
          """)
  void aWrongSettingIsRefusedWithoutShowingASecret(String keys, String message) {
    assertThatThrownBy(() -> read(keys))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("s3cret");
  }
}
