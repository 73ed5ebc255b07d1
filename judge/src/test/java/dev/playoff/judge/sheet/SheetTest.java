package dev.playoff.judge.sheet;

import static dev.playoff.judge.QaRun.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.BadInput;
import dev.playoff.judge.Judges;
import dev.playoff.judge.Photos;
import dev.playoff.judge.QaRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetTest {
  @TempDir Path folder;
  private QaRun run;

  @BeforeEach
  void start() throws IOException {
    run = new QaRun(folder, Judges.HONEST);
  }

  @AfterEach
  void stop() {
    run.close();
  }

  @Test
  void aSheetAsASpreadsheetSavesItGivesTheSameVerdicts() throws Exception {
    String saved =
        """
        \uFEFFNightly run;;;
        ;;;
        ID;Criterion;SHOTS;Verdict

        T1;A sword is shown;"grey.png; green.png";fail
        ;;;
        T2;A price is shown; C:\\runs\\GREEN.PNG ;Skip
        T3;C;red.png;ｐａｓｓ
        """
            .replace("\n", "\r\n");
    assertThat(lines(run.judge(saved))).containsExactly("PASS", "PASS", "PASS");
  }

  @Test
  void theRunnersPassAndNaAreNeverTouched() throws Exception {
    String sheet = "id,criterion,shots,verdict\nT1,A,red.png,PASS\nT2,B,red.png,N/A\nT3,C,,FAIL\n";
    assertThat(lines(run.judge(sheet))).containsExactly("PASS", "NA", "FAIL");
    assertThat(run.requests()).isEmpty();
  }

  @Test
  void aMissingOrDamagedPhotoAffectsItsOwnRowOnly() throws Exception {
    Path shots = run.sheet("id,criterion,shots\nT1,A,green.png").photo("green.png").getParent();
    Files.writeString(shots.resolve("torn.png"), "not a picture");
    Photos.paint(shots.getParent(), "green-outside.png");
    JudgedSheet sheet =
        run.judge(
            "id,criterion,shots\nT1,A,green.png\nT2,B,green.png gone.png\nT3,C,torn.png\nT4,D,../Green-outside.png");
    assertThat(lines(sheet)).containsExactly("PASS", "BLOCKED", "BLOCKED", "BLOCKED");
    assertThat(sheet.rows().get(1).reason()).contains("gone.png is missing");
    assertThat(sheet.rows().get(2).reason()).contains("torn.png cannot be used");
    assertThat(sheet.errors()).isEmpty();
  }

  @Test
  void aPhotoOfAnotherFolderDoesNotStandInForAMissingOne() throws Exception {
    Path root = folder.resolve("shots");
    Path photo = Photos.paint(root, "green.png").toAbsolutePath().normalize();
    ShotFolders shots = new ShotFolders(List.of(root));
    assertThat(shots.find("run2/green.png")).isEmpty();
    assertThat(shots.find("../green.png")).isEmpty();
    assertThat(List.of("shots/green.png", "../shots/green.png", "/ci/out/green.png"))
        .allSatisfy(name -> assertThat(shots.find(name)).containsExactly(photo));
    assertThat(shots.names("/ci/red.png; /ci/green.png"))
        .containsExactly("/ci/red.png", "/ci/green.png");
    Path deeper = Photos.paint(root.resolve("run2"), "green.png");
    assertThat(new ShotFolders(List.of(root)).find("/ci/out/run2/green.png"))
        .containsExactly(deeper);
  }

  @Test
  void aNameThatFitsTwoDifferentPhotosIsNotGuessed() throws Exception {
    Files.move(
        Photos.paint(folder.resolve("monday"), "green.png"), folder.resolve("monday/a, b.png"));
    Files.move(
        Photos.paint(folder.resolve("friday"), "red.png"), folder.resolve("friday/a, b.png"));
    Path file =
        Files.writeString(
            folder.resolve("s.csv"), "No\tExpected\tPics\n1\tA\ta, b.png\n2\tB\tfriday/a, b.png");
    Sheet sheet =
        new Sheet(
            file,
            List.of(folder.resolve("monday"), folder.resolve("friday")),
            Map.of("id", "No", "criterion", "Expected", "shots", "pics"));
    assertThat(sheet.rows()).extracting(SheetRow::target).containsExactly(false, true);
    assertThat(sheet.rows().get(0).warnings().get(0)).contains("could be any of");
  }

  @Test
  void movedTapsAndAPremiseThatMakesAClaimAreWarnedOf() throws Exception {
    List<SheetRow> rows =
        run.sheet(
                """
                id;criterion;shots;premise;taps;current taps
                T1;A;green.png;The player has 10 gold;(100, 200) (5, 5);(159, 200) (5, 5)
                T2;B;green.png;;100,200 5,5;100,200 5,65
                T3;C;green.png;Buying works correctly;;
                """)
            .rows();
    assertThat(rows.get(0).warnings()).isEmpty();
    assertThat(rows.get(1).warnings()).singleElement().asString().contains("60 px");
    assertThat(rows.get(2).warnings()).singleElement().asString().contains("claim about behaviour");
  }

  @Test
  void aWrongSheetIsRefusedWithItsRow() {
    assertThatThrownBy(() -> run.sheet("id,criterion,shots\nT1,A,\nT1,B,"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(":3: row 2");
    assertThatThrownBy(() -> run.sheet("id,criterion,shots,kind\nT1,A,,acton"))
        .hasMessageContaining(":2: the kind is");
    assertThatThrownBy(() -> run.sheet("No,criterion\nT1,A"))
        .hasMessageContainingAll("no column 'id' or 'shots'", "--column id=");
  }

  @Test
  void anAnswerKeyCountsFalsePassesWithAndWithoutTheGates() throws Exception {
    JudgedSheet sheet =
        run.judge(
            "id,criterion,shots,kind,expected\nT1,A,green.png,,pass\nT2,B,green.png,,FAIL\nT3,C,green.png,action,BLOCKED\nT4,D,red.png,,");
    assertThat(sheet.agreement()).isEqualTo(new Agreement(3, 2, 1, 1, 2, 1));
  }

  @Test
  void aColumnThatIsNotReadIsNamed() throws Exception {
    assertThat(
            run.sheet("ID,criterion,shots,Step,Note,Note,judge_verdict\nT1,A,green.png")
                .unreadColumns())
        .containsExactly("Step", "Note", "Note");
  }
}
