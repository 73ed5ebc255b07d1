package dev.playoff.scoreboard.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.scoreboard.Store;
import dev.playoff.scoreboard.standings.StandingsReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ImporterTest {
  @RegisterExtension static final Store STORE = new Store();
  private static final String PATTERN = "simple_llm_test_{alias}_{contest}_{round}";

  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  @Test
  void foldersBecomeBuildsWithNoServerAndNoListOfModels() throws IOException {
    games(
        "simple_llm_test_q3_6_shooter_v1",
        "simple_llm_test_q3_6_Shooter_V2",
        "simple_llm_test_mel_shooter_v1",
        "screenshots");
    Files.createDirectories(folder.resolve("games/simple_llm_test_mel_shooter_v2"));
    Path times =
        Files.writeString(
            folder.resolve("times.csv"), "Model;Round;Build time\nQ3_6;v2;6:11\nmle;v1;1:00\n");

    Campaign campaign =
        importer("name: plain\ncontests: [shooter, blocks]", PATTERN, times)
            .into(STORE.bucket(), null);

    assertThat(builds(campaign))
        .containsExactlyInAnyOrder(
            "shooter/v1/mel/1 imported null",
            "shooter/v1/q3_6/1 imported null",
            "shooter/v2/mel/1 imported null",
            "shooter/v2/q3_6/1 imported PT6M11S");
    assertThat(plan(campaign).due()).hasSize(4).extracting(Job::step).containsOnly(Step.METRICS);
    new Results(STORE.bucket())
        .unpackSnapshot(new EntryId("plain", "shooter", "v1", "mel", 1), folder.resolve("back"));
    assertThat(folder.resolve("back/index.html")).hasContent("simple_llm_test_mel_shooter_v1");
    assertThat(String.join("\n", notes))
        .contains(
            "screenshots, which does not fit", "times.csv:3: no folder", "Imported 4 entries.");
  }

  @Test
  void missingFolderIsNeitherAwaitedNorScoredAndCanFollowLater() throws IOException {
    String file =
        "name: gaps\nserver: http://localhost:8080\nmodels: [a, b, absent]\ncontests: [shooter]";
    games("old_a_shooter_v1", "old_a_shooter_v2", "old_b_shooter_v2", "old_gemma_shooter_v1");
    Campaign campaign = importer(file, null, null).into(STORE.bucket(), null);
    assertThat(campaign.models()).extracting(Model::alias).containsExactly("a", "b");
    assertThat(builds(campaign))
        .contains("shooter/v1/b/1 error null", "shooter/v2/b/1 imported null");
    assertThat(plan(campaign).due()).extracting(Job::step).containsOnly(Step.METRICS);

    games("old_b_shooter_v1");
    assertThat(builds(importer(file, null, null).into(STORE.bucket(), null)))
        .hasSize(4)
        .allMatch(build -> build.contains("imported"));
    assertThat(notes)
        .contains(
            "Left out absent, which has no folder.", "Imported 3 entries.", "Imported 1 entry.");
  }

  @Test
  void laterImportKeepsTheModelsOfAnEarlierOne() throws IOException {
    games("a/2", "a/1", "b/1", "b/2");
    Campaign written = campaign("name: twice\ncontests: [quick]");
    new Importer(written, List.of(folder.resolve("games/a")), "{alias}/{repeat}", null, notes::add)
        .into(STORE.bucket(), null);
    Campaign campaign =
        new Importer(
                written, List.of(folder.resolve("games/b")), "{alias}/{repeat}", null, notes::add)
            .into(STORE.bucket(), null);
    assertThat(builds(campaign)).hasSize(4).allMatch(build -> build.contains("imported"));
  }

  @Test
  void folderThatHoldsTheGamesIsNoEntryItself() throws IOException {
    games("a", "b");
    assertThat(
            importer("name: loose\ncontests: [quick]", "{alias}", null)
                .into(STORE.bucket(), null)
                .models())
        .extracting(Model::alias)
        .containsExactly("a", "b");
  }

  @Test
  void wrongCallIsRefusedBeforeAnythingIsStored() throws IOException {
    String file = "name: wrong\ncontests: [shooter]";
    games("a_shooter_v1", "a_shooter_v2", "a_SHOOTER_v2_old");
    Path times = Files.writeString(folder.resolve("times.csv"), "model,build_time\na,1:00\n");
    assertRefused(
        file,
        PATTERN,
        null,
        "No folder fits the pattern '" + PATTERN + "' with any model in shooter v1/v2/v3.");
    assertRefused(file, "{alais}_{round}", null, "Did you mean 'alias'?");
    assertRefused(file, "{alias}", null, "needs {round}");
    assertRefused(file, "{alias}_{contest}_{round}*", null, "are both shooter/v2/a/1");
    assertRefused(file, null, times, "times.csv:2: the row fits both");
    Files.writeString(times, "model,build_time\nstranger,1:00\n");
    assertRefused(file, null, times, "times.csv:2: no folder belongs to this row, or to any other");
  }

  private void assertRefused(String file, String pattern, Path times, String message) {
    assertThatThrownBy(() -> importer(file, pattern, times))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  private void games(String... names) throws IOException {
    for (String name : names) {
      Files.writeString(
          Files.createDirectories(folder.resolve("games").resolve(name)).resolve("index.html"),
          name);
    }
  }

  private Campaign campaign(String file) throws IOException {
    return CampaignFile.readForImport(Files.writeString(folder.resolve("campaign.yaml"), file));
  }

  private Importer importer(String file, String pattern, Path times) throws IOException {
    return new Importer(
        campaign(file), List.of(folder.resolve("games")), pattern, times, notes::add);
  }

  private static Plan plan(Campaign campaign) {
    return Plan.read(STORE.bucket(), campaign, Pulse.SHARED);
  }

  private static List<String> builds(Campaign campaign) {
    return new StandingsReader(STORE.bucket())
        .read(plan(campaign)).places().stream()
            .map(
                place ->
                    place.entry().id().path()
                        + " "
                        + place.entry().build().word()
                        + " "
                        + place.entry().buildTime())
            .toList();
  }
}
