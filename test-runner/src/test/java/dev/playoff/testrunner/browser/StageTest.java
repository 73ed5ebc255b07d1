package dev.playoff.testrunner.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StageTest {
  private static final Driver DRIVER = new Driver();

  @TempDir Path folder;

  @AfterAll
  static void close() {
    DRIVER.close();
  }

  private Stage stage(String html) throws IOException {
    return new Stage(
        DRIVER, EntryFiles.at(Pages.entry(folder.resolve("game"), html)).orElseThrow(), "", 0);
  }

  private static List<String> texts(Play play) {
    return Line.in(play.frame()).stream().map(Line::text).toList();
  }

  @Test
  void allClocksMoveTogetherAndKeepTheirRealRelation() throws IOException {
    String html =
        """
        <p></p><script>
        const began = Date.now(); let frames = 0, beats = 0;
        setInterval(() => beats++, 100);
        requestAnimationFrame(function frame(stamp) {
          requestAnimationFrame(frame);
          document.querySelector("p").textContent =
            [++frames, beats, Math.round((new Date() - began) / 10), stamp === performance.now(), Date.now() - stamp > 1e12];
        });
        </script>
        """;
    try (Stage stage = stage(html)) {
      assertThat(texts(stage.play().lookEvery(63).run(63))).containsExactly("63,10,105,true,true");
    }
  }

  @Test
  void gameThatCapsItsFramesAtSixtyMissesNone() throws IOException {
    String html =
        """
        <p></p><script>
        let last = 0, frames = 0;
        requestAnimationFrame(function frame(stamp) {
          requestAnimationFrame(frame);
          if (stamp - last < 1000 / 60) return;
          last = stamp;
          document.querySelector("p").textContent = ++frames;
        });
        </script>
        """;
    try (Stage stage = stage(html)) {
      assertThat(texts(stage.play().lookEvery(900).run(900))).containsExactly("900");
    }
  }

  @Test
  void photoShowsAPageThatFadesEveryChange() throws IOException {
    try (Stage stage = stage("<style>* { transition: all 9s; background: black }</style><p>a")) {
      Moment moment = stage.play().run(12).photo();
      byte[] jpeg = moment.recording().photo(moment.tick()).orElseThrow();

      assertThat(ImageIO.read(new ByteArrayInputStream(jpeg)).getRGB(600, 600) & 0xff)
          .isLessThan(9);
    }
  }

  @Test
  void resizeObserverIsToldBeforeTheNextTick() throws IOException {
    String html =
        """
        <p></p><div hidden>a</div><script>
        const [sign, box] = document.body.children;
        let told = 0;
        new ResizeObserver(() => (told = box.offsetWidth)).observe(box);
        onkeydown = () => {
          box.hidden = false;
          requestAnimationFrame(() => (sign.textContent = told > 0));
        };
        </script>
        """;
    try (Stage stage = stage(html)) {
      assertThat(texts(stage.play().lookEvery(1).perform(Action.press(Key.ENTER))))
          .contains("true");
    }
  }

  @Test
  void pseudoElementsAndFiltersCoverWhatTheyCoverOnScreen() throws IOException {
    String html =
        """
        <style>
        div { position: relative; height: 100px } p { position: relative }
        #behind::before, #ring::after { content: ""; position: absolute; inset: 0; background: red }
        #ring::after { mask: linear-gradient(red 0 0) content-box exclude, linear-gradient(red 0 0) }
        </style>
        <div id=behind><p>clear</p></div><div id=ring><p>framed</p></div>
        <div><p>frosted</p><i style="position: absolute; inset: -20px 0; backdrop-filter: blur(8px)"></i></div>
        <canvas style="filter: brightness(.25)"></canvas>
        <script>document.querySelector("canvas").getContext("2d").fillText("dim", 20, 50)</script>
        """;
    try (Stage stage = stage(html)) {
      assertThat(stage.play().lookAfter(1).marks())
          .filteredOn(mark -> mark.kind() == Mark.Kind.TEXT)
          .extracting(mark -> mark.text() + " " + mark.cover())
          .containsExactlyInAnyOrder("clear 0", "framed 0", "frosted 50", "dim 75");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gain.setValueAtTime(.1, 0); gain.exponentialRampToValueAtTime(.001, 1) | 1
          gain.setValueAtTime(0, 0); gain.linearRampToValueAtTime(.2, 1)         | 1
          gain.exponentialRampToValueAtTime(.001, 1)                             | 1
          gain.setValueAtTime(0, 0)                                              | 0
          gain.value = 0; gain.exponentialRampToValueAtTime(.001, 1)             | 0
          source = audio.createBufferSource(); source.buffer = audio.createBuffer(1, 1, 22050) | 0
          """)
  void onlyWhatCanBeHeardIsSound(String statements, int sounds) throws IOException {
    String html =
        """
        <script>onkeydown = () => {
          const audio = new AudioContext(), volume = audio.createGain(), gain = volume.gain;
          let source = audio.createOscillator();
          %s;
          source.connect(volume).connect(audio.destination);
          source.start();
        }</script>
        """
            .formatted(statements);
    try (Stage stage = stage(html)) {
      assertThat(
              stage.play().perform(Action.press(Key.ENTER)).recording().notices(Notice.Kind.SOUND))
          .hasSize(sounds);
    }
  }

  @Test
  void aSeedGivesTheSameDiceAndNoScenarioInheritsStorage() throws IOException {
    String html =
        "<body><script>document.write(localStorage.visits = +(localStorage.visits ?? 0) + 1, ' ', Math.random())</script>";
    try (Stage stage = stage(html)) {
      List<String> first = texts(stage.play(1).lookEvery(1).run(1));

      assertThat(first.get(0)).startsWith("1 0.");
      assertThat(texts(stage.play(1).lookEvery(1).run(1))).isEqualTo(first);
      assertThat(texts(stage.play(2).lookEvery(1).run(1))).isNotEqualTo(first);
    }
  }

  @Test
  void pixelsThatWeCopyDoNotCountAsTheGameRunningOutOfMemory() throws IOException {
    String html =
        """
        <canvas width="1200" height="900"></canvas><script>
        const pen = document.querySelector("canvas").getContext("2d");
        const ground = pen.createImageData(1000, 500);
        ground.data.fill(200);
        setInterval(() => pen.putImageData(ground, 0, 0), 16);
        </script>
        """;
    try (Stage stage = stage(html)) {
      assertThat(stage.play().run(1000).broken()).isFalse();
    }
  }

  @Test
  void hiddenTransparentCoveredAndOffScreenTextIsNotRead() throws IOException {
    String html =
        """
        <body style="overflow: hidden"><p>shown</p><p hidden>hidden</p><p style="opacity: 0">clear</p>
        <p style="position: absolute; left: -500px">away</p>
        <div style="position: absolute; top: 280px; z-index: 2; width: 200px; height: 100px; background: red"></div>
        <p style="position: absolute; top: 300px; z-index: 1">beneath</p>
        <canvas></canvas><script>
        const pen = document.querySelector("canvas").getContext("2d");
        pen.fillText("painted over", 10, 20);
        pen.fillRect(0, 0, 200, 60);
        pen.fillText("outside", 10, 900);
        pen.translate(20, 100);
        pen.fillText("drawn", 0, 0);
        </script>
        """;
    try (Stage stage = stage(html)) {
      assertThat(texts(stage.play().lookEvery(1).run(1)))
          .containsExactlyInAnyOrder("shown", "drawn");
    }
  }

  @Test
  void deferredPaintingGivesThePixelsAndExceptionsOfARealCanvas() throws IOException {
    String html =
        """
        <body><script>
        function draw(make) {
          const pen = make().getContext("2d"), stamp = make().getContext("2d");
          for (const [index, colour] of ["red", "lime"].entries()) {
            stamp.clearRect(0, 0, 300, 150);
            stamp.fillStyle = colour;
            stamp.fillRect(0, 0, 20, 20);
            pen.drawImage(stamp.canvas, 30 * index, 0);
          }
          pen.save(); pen.translate(100, 50); pen.beginPath(); pen.rect(0, 0, 30, 30); pen.clip();
          pen.globalAlpha = 0.5; pen.fillStyle = "blue"; pen.fillRect(-20, -20, 100, 100); pen.restore();
          pen.lineWidth = 8; pen.strokeRect(200, 50, 40, 40);
          const points = [[5, 5], [35, 5], [110, 60], [95, 60], [202, 60], [220, 70]];
          return points.map(([x, y]) => pen.getImageData(x, y, 1, 1).data).join(" ");
        }
        const ours = draw(() => document.createElement("canvas"));
        document.write(ours === draw(() => new OffscreenCanvas(300, 150)) ? "same" : ours);
        setTimeout(() => document.createElement("canvas").getContext("2d").arc(0, 0, -1, 0, 1));
        </script>
        """;
    try (Stage stage = stage(html)) {
      Play play = stage.play().lookEvery(1).run(2);

      assertThat(texts(play)).containsExactly("same");
      assertThat(play.recording().errors())
          .singleElement()
          .satisfies(
              error -> {
                assertThat(error.thrown().message()).contains("radius");
                assertThat(error.thrown().line()).isEqualTo(18);
              });
    }
  }

  @Test
  void pageReadsNoFileOutsideItsFolder() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.js"), "document.write('leaked')");
    String html =
        """
        <body>safe<script src="%1$s?script"></script><script src="../secret.js"></script><script src="link.js"></script>
        <iframe src="%1$s?frame"></iframe><img src="%1$s?image"><link rel=stylesheet href="%1$s?style">
        <script>
        const show = (text) => document.body.append(text);
        fetch("%1$s").then((answer) => answer.text()).then(show, () => {});
        </script>
        """
            .formatted(secret.toUri());
    Files.createSymbolicLink(
        Files.createDirectories(folder.resolve("game")).resolve("link.js"), secret);
    try (Stage stage = stage(html)) {
      Play play = stage.play().lookEvery(6).run(6);

      assertThat(texts(play)).containsExactly("safe");
      assertThat(play.recording().notices(Notice.Kind.OUTSIDE))
          .extracting(notice -> notice.text().replaceAll(".*[?/]", ""))
          .contains("script", "secret.js", "frame", "image", "style");
    }
  }

  @Test
  void pageReachesNoServer() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 8, InetAddress.getLoopbackAddress())) {
      String html =
          """
          <link rel=preconnect href="http://%1$s"><img src="http://%1$s/image"><script>
          fetch("http://%1$s/fetch", {mode: "no-cors"}).catch(() => {});
          navigator.sendBeacon("http://%1$s/beacon");
          new WebSocket("ws://%1$s/socket");
          new Worker(URL.createObjectURL(new Blob(["fetch('http://%1$s/worker')"])));
          </script>
          """
              .formatted("127.0.0.1:" + server.getLocalPort());
      try (Stage stage = stage(html)) {
        Play play = stage.play().run(60);
        server.setSoTimeout(500);

        assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        assertThat(play.run(1).recording().notices(Notice.Kind.OUTSIDE))
            .extracting(notice -> notice.text().replaceAll(".*/", ""))
            .contains("image", "fetch", "socket");
      }
    }
  }
}
