package dev.playoff.core.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.playoff.core.contest.Round;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignFileTest {
  private static final String SHORT =
      """
      name: october
      server: http://localhost:8080
      models: [qwen-coder, gemma]
      contests: [shooter]
      """;

  @TempDir Path folder;

  @Test
  void theShortFormGetsTheDefaults() throws IOException {
    Campaign campaign = read(SHORT);

    assertThat(campaign.servers()).containsExactly(Server.at(URI.create("http://localhost:8080")));
    assertThat(campaign.models()).extracting(Model::alias).containsExactly("qwen-coder", "gemma");
    assertThat(campaign.coolDown()).isEqualTo(Duration.ofSeconds(60));
    assertThat(campaign.builds()).isEqualTo(BuildRules.DEFAULT);
    assertThat(campaign.entries()).hasSize(6);
    assertThat(campaign.builds().folderOf(campaign.entries().get(0))).isEqualTo("shooter_v1");
  }

  @Test
  void aFileFromAWindowsEditorReadsTheSame() throws IOException {
    assertThat(read("\uFEFF" + SHORT.replace("\n", "\r\n").replace("models", "Models")))
        .isEqualTo(read(SHORT));
  }

  @Test
  void theLongFormSpreadsModelsOverServersAndSurvivesTheBucket() throws IOException {
    Campaign campaign =
        read(
            """
            name: wide
            servers:
              gpu: 127.0.0.1:8080
              hosted: {url: "https://models.example/api/v1", key: "${MY_KEY}", budget: 20, parallel: 4}
            context: 16384
            models:
              - gemma
              - {id: big/one, alias: big, server: hosted, context: 200000, price: {input: 1, output: 4}}
            contests: shooter
            rounds: [V1]
            time-limit: 15m
            agent: ./agent.sh --say 'two words' {prompt}
            network: Open
            limits: {memory-mib: 512}
            """);

    assertThat(campaign.servers())
        .extracting(Server::name, Server::parallel, Server::keyVariable)
        .containsExactly(
            tuple("localhost-8080", 1, null), tuple("models.example-443", 4, "MY_KEY"));
    assertThat(campaign.models()).extracting(Model::context).containsExactly(16384, 200000);
    assertThat(campaign.contests().get(0).rounds())
        .extracting(Round::timeLimit)
        .containsExactly(Duration.ofMinutes(15));
    assertThat(campaign.builds().agent())
        .containsExactly(folder.resolve("agent.sh").toString(), "--say", "two words", "{prompt}");
    assertThat(campaign.builds().limits().memoryMib()).isEqualTo(512);
    assertThat(Json.read(Json.write(campaign).getBytes(StandardCharsets.UTF_8), Campaign.class))
        .isEqualTo(campaign);
  }

  @Test
  void everyIdGetsAValidAliasThatLaterModelsDoNotChange() throws IOException {
    String ids = "org/Model:Q4, other/Model:Q4, llama3:latest, /m/x.gguf, '@@'";
    assertThat(read(SHORT.replace("qwen-coder, gemma", ids)).models())
        .extracting(Model::alias)
        .containsExactly("Model-Q4", "other-Model-Q4", "llama3", "x", "model");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          models:    | modles:                 | :3: unknown key 'modles'. Did you mean 'models'?
          server:    | sever:                  | :2: unknown key 'sever'. Did you mean 'server'?
          gemma      | qwen-coder              | :3: 'qwen-coder' is listed twice
          gemma      | {id: a, contxt: 9000}   | :3: unknown key 'contxt'. Did you mean 'context'?
          gemma      | {id: a, server: gpu}    | :3: no server is called 'gpu'
          gemma      | {id: a, alias: ../up}   | :3: '../up' cannot be a name
          gemma      | {alias: a}              | :3: 'id' needs a value
          gemma      | {id: a, context: 32}    | :3: 'context' must be at least 256
          [shooter]  | [shoter]                | Did you mean 'shooter'?
          [shooter]  | [shooter];rounds: [v9]  | :5: no contest has a round 'v9'
          [shooter]  | shooter;forbidden: a, b | :5: put several in brackets
          [shooter]  | [shooter];repeats: 0    | :5: 'repeats' must be from 1 to 100
          [shooter]  | [shooter];folder: ../x  | :5: 'folder' may hold
          [shooter]  | [shooter];cool-down: 60 | :5: 'cool-down' must be a time
          http://    | ftp://                  | :2: 'ftp://localhost:8080' is not an address
          http://localhost:8080 | {url: h, budget: 5} | :3: 'qwen-coder' needs a 'price'
          """)
  void aMistakeGetsItsLineAndItsMend(String right, String wrong, String message) {
    assertThatThrownBy(() -> read(SHORT.replace(right, wrong.replace(';', '\n'))))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"{url: h, key: sk-hunter2}|", "http://me:hunter2@h|", "http://h/v1?key=hunter2|"})
  void aKeyInTheFileIsRefusedAndNotRepeated(String server) {
    assertThatThrownBy(() -> read(SHORT.replace("http://localhost:8080", server)))
        .hasMessageContaining("environment variable")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void playoffsOwnSecretsAreSentToNoModelServer() {
    String server = "{url: h, key: PLAYOFF_S3_SECRET_KEY}";

    assertThatThrownBy(() -> read(SHORT.replace("http://localhost:8080", server)))
        .hasMessageContaining("'key' cannot be PLAYOFF_S3_SECRET_KEY");
  }

  @Test
  void tooManyModelsOrEntriesAreRefused() {
    IntFunction<String> with =
        count ->
            SHORT.replace(
                "qwen-coder, gemma",
                IntStream.range(0, count).mapToObj(n -> "m" + n).collect(Collectors.joining(", ")));
    assertThatThrownBy(() -> read(with.apply(501)))
        .hasMessageContaining(":3: there can be at most 500 models");
    assertThatThrownBy(() -> read(with.apply(400) + "repeats: 100"))
        .hasMessageContaining("limit of 100,000 entries");
  }

  private Campaign read(String text) throws IOException {
    return CampaignFile.read(Files.writeString(folder.resolve("campaign.yaml"), text));
  }
}
