package dev.playoff.testrunner.playtest;

import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.NA;
import static dev.playoff.core.verdict.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdicts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One playtester serves every test, which shows that no page leaves it unhealthy. */
class HostilePagesTest {
  private static final Playtester PLAYTESTER = new Playtester();

  @TempDir Path folder;

  @AfterAll
  static void close() {
    PLAYTESTER.close();
  }

  private Verdicts play(Path entry) {
    return new Verdicts(
        PLAYTESTER.play(entry, Genre.ANY, Set.of(Suite.DESKTOP), folder.resolve("out")).checks());
  }

  private Verdicts play(String html) throws IOException {
    return play(Pages.entry(folder.resolve("game"), html));
  }

  @Test
  void endlessLoopOnAKeyFailsEnduranceAndDoesNotKillTheGame() throws IOException {
    Verdicts verdicts = play(Pages.game("on Space", "for (;;);"));

    Check endurance = verdicts.find("desktop.endurance").orElseThrow();
    assertThat(endurance.verdict()).isEqualTo(FAIL);
    assertThat(endurance.reason()).contains("hangs");
    assertThat(String.join(" ", endurance.steps())).contains("Space");
    assertThat(verdicts.dead()).isFalse();
    assertThat(verdicts.of("desktop.keys")).isEqualTo(PASS);
  }

  @Test
  void memoryBombWhileLoadingFailsLoads() throws IOException {
    Verdicts verdicts =
        play(
            "<script>const all = []; for (;;) all.push(new Uint8Array(1 << 26).fill(1));</script>");

    assertThat(verdicts.of("desktop.loads")).isEqualTo(FAIL);
    assertThat(verdicts.of("desktop.starts")).isEqualTo(NA);
  }

  @Test
  void pageThatReloadsForEverIsDead() throws IOException {
    assertThat(play("<script>location.reload()</script>").dead()).isTrue();
  }

  @Test
  void dialogsConsoleFloodsPopUpsAndLeavingDoNotDisturbPlay() throws IOException {
    String noise =
        """
        <script>
        for (let i = 0; i < 5000; i++) alert("Hello " + i);
        setInterval(() => { for (let i = 0; i < 200; i++) console.log("x".repeat(1000)); }, 16);
        addEventListener("keydown", () => open("index.html"));
        addEventListener("beforeunload", (event) => event.preventDefault());
        setTimeout(() => (location.href = "../elsewhere.html"), 1500);
        </script>
        """;
    Verdicts verdicts = play(Pages.game() + noise);

    assertThat(verdicts.playable(Genre.ANY)).isEqualTo(Playable.YES);
    assertThat(verdicts.find("desktop.offline").orElseThrow().reason()).contains("elsewhere.html");
  }

  @Test
  void alertIsAnEndScreenAndReloadIsARestart() throws IOException {
    Verdicts verdicts =
        play(Pages.game("at the end", "state = 'play'; alert('Game over'); location.reload();"));

    assertThat(verdicts.of("desktop.game-over")).isEqualTo(PASS);
    assertThat(verdicts.of("desktop.restart")).isEqualTo(PASS);
  }

  @Test
  void pageOfAnyNameInAFolderOfAnyNameIsPlayed() throws IOException {
    Path entry = Files.createDirectories(folder.resolve("내 게임's #1 (50%)"));
    Files.writeString(entry.resolve("공 받기 #2.HTML"), Pages.game("at the end", "missing();"));

    Verdicts verdicts = play(entry);

    assertThat(verdicts.playable(Genre.ANY)).isEqualTo(Playable.YES);
    assertThat(verdicts.find("desktop.no-errors").orElseThrow().exception())
        .isEqualTo(new Check.Thrown("ReferenceError: missing is not defined", "공 받기 #2.HTML", 35));
  }

  @Test
  void moduleIsRefusedAsOnAnyPageOpenedFromDisk() throws IOException {
    Path entry = Pages.entry(folder.resolve("game"), "<script type=module src=main.js></script>");
    Files.writeString(entry.resolve("main.js"), "document.body.append('Hello');");

    assertThat(play(entry).find("desktop.loads").orElseThrow().reason()).contains("module");
  }

  @Test
  void browserThatIsKilledFromOutsideIsOurFailure() throws Exception {
    Path entry = Pages.entry(folder.resolve("game"), Pages.game());
    CompletableFuture<?> killer =
        CompletableFuture.runAsync(
            () -> {
              await().atMost(Duration.ofMinutes(2)).until(() -> renderers().findAny().isPresent());
              renderers().forEach(ProcessHandle::destroyForcibly);
            });

    assertThatThrownBy(() -> play(entry)).isInstanceOf(OurFailure.class);
    killer.get();
    assertThat(play(entry).playable(Genre.ANY)).isEqualTo(Playable.YES);
  }

  /** Those of this test's own browser that are well into their work. */
  private static Stream<ProcessHandle> renderers() {
    return ProcessHandle.current()
        .descendants()
        .filter(HostilePagesTest::isRenderer)
        .filter(
            process -> process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() > 200);
  }

  private static boolean isRenderer(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"))
          .contains("--type=renderer");
    } catch (IOException ended) {
      return false;
    }
  }
}
