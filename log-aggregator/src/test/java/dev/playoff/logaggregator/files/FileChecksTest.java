package dev.playoff.logaggregator.files;

import static dev.playoff.core.verdict.Verdict.BLOCKED;
import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.logaggregator.Entries;
import dev.playoff.logaggregator.references.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Verdicts are listed as offline, relative paths, inside the folder. */
class FileChecksTest {

  private static final String PAGE =
      "<link rel=stylesheet href='css/main.css'><script src='js/game.js?v=2'></script>";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script src=//cdn.example/a.js></script>",
        "<LINK REL='Stylesheet' HREF='HTTPS://fonts.example/css2?family=A'>",
        "<img srcset='a.png 1x, https://cdn.example/a.png 2x'>",
        "<style>@import 'https://fonts.example/a';</style>",
        "<style>@import url('https://fonts.example/a:wght@400;700');</style>",
        "<p style='background: url(https://cdn.example/a)'>",
        "<svg><image xlink:href='https://cdn.example/a.png'/></svg>",
        "<script type=importmap>{\"imports\":{\"three\":\"https://cdn.example/three\"}}</script>",
        "<script type=module>import {a} from 'https://cdn.example/a'</script>",
        "<script>await import(`https://cdn.example/${name}`)</script>",
        "<script>quote = /['\"`]/; image.src = 'https://cdn.example/a'</script>",
        "<script>const API = 'https://api.example'; fetch(`${API}/scores`)</script>",
        "<script>art = {ship: 'https://cdn.example/a.png'}; image.src = art[name]</script>",
        "<script>link.href = 'https://fonts.example/css2?family=A'</script>",
        "<script>box.innerHTML = `<b>${a}</b><img src=\"https://cdn.example/a\">`</script>",
        "<script>box.style.background = 'url(https://cdn.example/a)'</script>",
        "<script>broken( { ; 'unclosed\nnew Audio('https://cdn.example/a')</script>",
        "<button onclick=\"new WebSocket('wss://play.example')\">"
      })
  void loadFromTheNetworkFailsOffline(String page) throws IOException {
    assertThat(verdicts("index.html", page)).containsExactly(FAIL, PASS, PASS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<!-- <script src='https://cdn.example/a.js'></script> -->",
        "<a href='https://site.example/a.png'>https://site.example</a><a href='../'>Up</a>",
        "<link rel=canonical href='https://site.example'><meta content='https://site.example'>",
        "<style>/* @import url(https://fonts.example); */ a { content: 'url(/a.png)' }</style>",
        "<img src=\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>\">",
        "<script>// fetch('https://cdn.example')\n/* a.src = '/a.png' */</script>",
        "<script>a.src = b; document.createElementNS('http://www.w3.org/2000/svg', 'g')</script>",
        "<script>a.src = b; window.open('https://site.example'); c.href = 'https://d.example'</script>",
        "<script>const CREDIT = 'https://site.example/logo.png'; show(CREDIT)</script>",
        "<script>a.src = folder + '/ship.png'; b.src = `${folder}/ship.png`; c = d + '/' + e</script>",
        "<script>a.src = b; draw('/', '//', '../', '/ 100', '/s', 'C:', '...')</script>"
      })
  void addressThatIsNeverLoadedPasses(String page) throws IOException {
    assertThat(verdicts("index.html", page)).containsOnly(PASS);
  }

  @Test
  void addressThatMightBeLoadedIsLeftOpen() throws IOException {
    assertThat(verdicts("index.html", "<script>get('https://api.example'); fetch(url)</script>"))
        .containsExactly(BLOCKED, PASS, PASS);
  }

  @Test
  void evidenceNamesTheFileAndLine() throws IOException {
    String page = "<html>\r\n<script>\r\n`\r\n`;\r\nfetch('https://a.example')</script>\r\n" + PAGE;
    Check offline =
        checks("index.html", page, "css/main.css", "\n@import url(//b.example/c);").get(0);
    assertThat(offline.reason())
        .isEqualTo("index.html:5 loads https://a.example from the network, and 1 more.");
    assertThat(offline.measured()).containsEntry("css/main.css:2", "//b.example/c");
  }

  @Test
  void filesThatTheGameNeverLoadsDoNotCount() throws IOException {
    assertThat(
            verdicts(
                "index.html", PAGE,
                "README.md", "![](https://cdn.example/badge.png)",
                "draft.html", "<script src='https://cdn.example/a.js'></script>",
                "test/run.js", "import '/tmp/node_modules/jsdom/index.js'"))
        .containsOnly(PASS);
  }

  @Test
  void scriptThatALoaderMayPickIsLeftOpen() throws IOException {
    assertThat(
            verdicts(
                "index.html",
                    "<script>document.createElement('script').src = name + '.js'</script>",
                "level.js", "fetch('https://api.example')"))
        .containsExactly(BLOCKED, PASS, PASS);
  }

  @Test
  void dotsAreResolvedAsTheBrowserDoes() throws IOException {
    assertThat(
            verdicts(
                "index.html", PAGE,
                "css/main.css", "a { background: url(../art/a.png) }",
                "js/game.js", "import '../lib/a.js'; new URL('../art/a.png', import.meta.url)"))
        .containsOnly(PASS);
    // A script's images start at the page, not at the script.
    assertThat(verdicts("js/game.js", "image.src = '../art/a.png'"))
        .containsExactly(PASS, PASS, FAIL);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/game.js",
        "file:///work/v1/game.js",
        "C:\\v1\\game.js",
        "http://localhost/game.js"
      })
  void absolutePathToAnOwnFileIsChargedOnce(String path) throws IOException {
    assertThat(verdicts("index.html", "<script src='" + path + "'></script>", "game.js", ""))
        .containsExactly(PASS, FAIL, PASS);
  }

  @Test
  void neededFileInTheTempFolderIsOutside() throws IOException {
    assertThat(verdicts("index.html", "<script src='/tmp/game.js'></script>"))
        .containsExactly(PASS, FAIL, FAIL);
  }

  @Test
  void importedPackageMustBeInTheFolder() throws IOException {
    String page = "<script type=module>import * as three from 'three'</script>";
    assertThat(verdicts("index.html", page)).containsExactly(PASS, PASS, FAIL);
    String map = "<script type=importmap>{\"imports\": {\"three\": \"./three.js\"}}</script>";
    assertThat(verdicts("index.html", map + page, "three.js", "")).containsOnly(PASS);
  }

  @Test
  void linkOutOfTheFolderFailsOnlyIfNeeded() throws IOException {
    Files.createSymbolicLink(folder.resolve("js"), Path.of("/tmp/absent"));
    assertThat(verdicts("index.html", "<p>")).containsOnly(PASS);
    assertThat(verdicts("index.html", PAGE)).containsExactly(PASS, PASS, FAIL);
  }

  @Test
  void loadAfterAHugeLevelMapIsFoundOnItsLine() throws IOException {
    String level = "map = [" + "[0, 1.5, -2],\n".repeat(500_000) + "]; fetch('https://a.example')";

    assertThat(checks("index.html", PAGE, "js/game.js", level).get(0).reason())
        .isEqualTo("js/game.js:500001 loads https://a.example from the network.");
  }

  @Test
  void gameInASubfolderIsReadFromThePageThatIsPlayed() throws IOException {
    assertThat(
            verdicts(
                "game/index.html",
                "<p>",
                "game/backup_index.html",
                "<img src='https://cdn.example/a'>"))
        .containsOnly(PASS);
    assertThat(verdicts("game/index.html", "<img src='https://cdn.example/a'>"))
        .containsExactly(FAIL, PASS, PASS);
  }

  @Test
  void entryWithoutCodePassesNothing() throws IOException {
    assertThat(verdicts()).containsExactly(FAIL, FAIL, FAIL);
    assertThat(verdicts("PLAN.md", "Soon")).containsExactly(FAIL, FAIL, FAIL);
  }

  @Property(seed = "1")
  void anyScriptIsReadToItsEnd(
      @ForAll @Chars({'`', '$', '{', '}', '\\', '/', '*', '\'', '\n', '[', '<', 'a'}) String code) {
    long lines = code.chars().filter(character -> character == '\n').count() + 1;
    assertThat(Language.SCRIPT.in("a.js", code)).allMatch(found -> found.line() <= lines);
  }

  private List<Verdict> verdicts(String... files) throws IOException {
    return checks(files).stream().map(Check::verdict).toList();
  }

  private List<Check> checks(String... files) throws IOException {
    return new FileChecks(Entries.of(folder, files)).checks();
  }
}
