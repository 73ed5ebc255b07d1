package dev.playoff.core.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CaseFormat;
import dev.playoff.core.document.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampaignSchemaTest {
  private static final Path DOCS = Path.of("../../docs");

  @Test
  void theSchemaHasExactlyTheKeysThatAreRead() throws IOException {
    JsonNode schema = Json.MAPPER.readTree(DOCS.resolve("campaign.schema.json").toFile());
    Map.of(
            "", CampaignKeys.class,
            "/$defs/server", ServerKeys.class,
            "/$defs/model", CampaignKeys.ModelKeys.class,
            "/$defs/limits", CampaignKeys.LimitKeys.class,
            "/$defs/price", Price.class,
            "/$defs/judge", JudgeSettings.class,
            "/$defs/stage", JudgeModel.class)
        .forEach(
            (place, keys) ->
                assertThat(schema.at(place + "/properties").fieldNames())
                    .toIterable()
                    .containsExactlyInAnyOrderElementsOf(
                        Stream.of(keys.getRecordComponents())
                            .map(
                                key ->
                                    CaseFormat.LOWER_CAMEL.to(
                                        CaseFormat.LOWER_HYPHEN, key.getName()))
                            .toList()));
  }

  @Test
  void theManualsExamplesCanBeRead(@TempDir Path folder) throws IOException {
    List<String> examples =
        Pattern.compile("(?s)```yaml\n(.*?)```")
            .matcher(Files.readString(DOCS.resolve("campaign.md")))
            .results()
            .map(found -> found.group(1))
            .toList();

    List<Integer> entries = new ArrayList<>();
    for (String example : examples) {
      Path file = Files.writeString(folder.resolve("campaign.yaml"), example);
      entries.add(CampaignFile.read(file).entries().size());
    }
    assertThat(entries).containsExactly(9, 12);
  }
}
