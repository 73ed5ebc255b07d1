package dev.playoff.core.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.verdict.Genre;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class ContestsTest {
  private static final String CODE =
      "concise 200, modules 150, dependencies 100, files 100, readme 50";
  private static final String WORK = "planning 150, time 100, code 200, readme 50";
  private static final String ARCADE = "stage 100, credit 100, continue 100, flow 50, kept 50, ";

  @TempDir Path folder;

  @BeforeEach
  void copyTheShooter() throws IOException {
    PathUtils.copyDirectory(Path.of("../../contests/shooter"), folder.resolve("mine"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "shooter|v1|run 100, rules 150, feel 150, " + CODE,
        "shooter|v2|touch 150, kept 100, change 50, fit 100, " + CODE,
        "shooter|v3|" + ARCADE + CODE,
        "blocks|v1|run 100, rules 150, feel 150, " + CODE,
        "blocks|v2|touch 300, fit 150, kept 250, change 200, dependencies 50, readme 50",
        "blocks|v3|" + ARCADE + CODE,
        "defense|v1|play 300, design 200, " + WORK,
        "defense|v2|touch 200, fit 100, kept 200, " + WORK,
        "defense|v3|boss-structure 150, boss 100, display 50, kept 200, " + WORK
      })
  void bundledRoundsHaveTheirAreas(String contest, String round, String areas) {
    assertThat(
            Contests.load(contest, folder, "en").round(round).rubric().areas().stream()
                .map(area -> area.id() + " " + area.points())
                .collect(Collectors.joining(", ")))
        .isEqualTo(areas);
  }

  @ParameterizedTest
  @FieldSource("dev.playoff.core.contest.Contests#BUNDLED")
  void bundledContestSpeaksBothLanguagesAndSurvivesTheBucket(String name) {
    Contest english = Contests.load(name, folder, "en");
    Contest korean = Contests.load(name, folder, "ko");
    for (Round round : english.rounds()) {
      Round translated = korean.round(round.id());
      assertThat(round.prompt())
          .contains("index.html", "README.md")
          .doesNotContainPattern("\\p{IsHangul}");
      assertThat(translated.prompt())
          .contains("index.html", "README.md")
          .containsPattern("\\p{IsHangul}");
      assertThat(translated.prompt().split("\n- ")).hasSameSizeAs(round.prompt().split("\n- "));
      assertThat(translated.prompt().contains("{deadline}")).isEqualTo(name.equals("defense"));
    }
    assertThat(Json.read(Json.write(korean).getBytes(UTF_8), Contest.class)).isEqualTo(korean);
  }

  @Test
  void copiedFolderIsTheSameContestEvenAfterAWindowsEditor() throws IOException {
    edit("v1.en.md", "\n", "\r\n");
    edit("v1.en.md", "# Build", "\uFEFF# Build");
    Contest copy = Contests.load("./mine", folder, "en");
    assertThat(copy.id()).isEqualTo("mine");
    assertThat(copy.rounds()).isEqualTo(Contests.load("Shooter", folder, "en").rounds());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "v1.yaml|Keys, points: 15|Keys, points: 16|v1.yaml:3: area 'run' has 100 points, but its items add up to 101.",
        "v1.yaml|desktop.keys|desktop.kyes|v1.yaml:12: unknown check 'desktop.kyes'. Did you mean 'desktop.keys'?",
        "v1.yaml|desktop.mouse|desktop.keys|v1.yaml:13: 'desktop.keys' already settles item 'keys'",
        "v1.yaml|desktop.mouse|mobile.moves|v1.yaml:13: this round never runs 'mobile.moves'",
        "v1.yaml|desktop.mouse|blocks.next|v1.yaml:13: this round never runs 'blocks.next'",
        "v1.yaml|[desktop.mouse]|[]|v1.yaml:13: nothing settles item 'mouse'",
        "v1.yaml|checks: [desktop.mouse]|review: Good, behind: [mobile.starts]|v1.yaml:13: this round never runs 'mobile.starts'",
        "v1.yaml|[desktop.mouse]|[desktop.mouse], behind: [desktop.starts]|v1.yaml:13: 'behind' cannot stand beside",
        "v1.yaml|checks: [desktop.mouse]|photo: ' '|v1.yaml:13: item 'mouse' has a 'photo' or 'review' that asks nothing",
        "v1.yaml|id: mouse|id: keys|v1.yaml:13: the rubric already has 'keys'",
        "v1.yaml|Keys, points: 15|Keys, points: -15|v1.yaml:12: -15 must lie between 0 and 1000",
        "v1.yaml|zero-if-dead|zero-if-ded|v1.yaml:4: 'rules' cannot be 'zero-if-ded'. Did you mean 'zero-if-dead'?",
        "contest.yaml|- bundled:common/feel.yaml|#|contest.yaml:9: the rubric's areas add up to 850, not 1000: run 100, rules 150,",
        "contest.yaml|v1.{language}|v9.{language}|v9.en.md: no such file",
        "contest.yaml|id: v2|id: v1|contest.yaml:15: there is already a round 'v1'"
      })
  void faultIsRefusedWithItsLine(String file, String from, String to, String message)
      throws IOException {
    edit(file, from, to);
    assertThatThrownBy(() -> Contests.load("mine", folder, "en"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void emptyPromptIsRefusedThoughTheSharedTermsFollowIt() throws IOException {
    Files.writeString(folder.resolve("mine/v1.en.md"), "\n");
    assertThatThrownBy(() -> Contests.load("mine", folder, "en"))
        .hasMessageEndingWith("v1.en.md is empty.");
  }

  @Test
  void misspeltContestGetsASuggestion() {
    assertThatThrownBy(() -> Contests.load("defence", folder, "en"))
        .hasMessageContaining("Did you mean 'defense'?");
  }

  private void edit(String name, String from, String to) throws IOException {
    Path file = folder.resolve("mine").resolve(name);
    Files.writeString(file, Files.readString(file).replace(from, to));
  }

  @Test
  void editedCopyIsNotPassedOverForTheBundledContestOfItsName() throws IOException {
    Files.move(folder.resolve("mine"), folder.resolve("blocks"));
    assertThatThrownBy(() -> Contests.load("blocks", folder, "en"))
        .hasMessageContaining("Write ./blocks");
    assertThat(Contests.load("./blocks", folder, "en").genre()).isEqualTo(Genre.SHOOTER);
  }

  @Test
  void promptCannotGrowWithoutEndByNamingFilesAgain() throws IOException {
    Files.writeString(folder.resolve("mine/v1.en.md"), "x".repeat(600_000));
    edit("contest.yaml", "- v1.{language}.md", "- v1.en.md\n      - v1.en.md");
    assertThatThrownBy(() -> Contests.load("mine", folder, "en"))
        .hasMessageContaining("limit of 1,000,000 characters");
  }
}
