package dev.playoff.logaggregator.audit;

import static dev.playoff.logaggregator.Exchanges.bash;
import static dev.playoff.logaggregator.Exchanges.exchange;
import static dev.playoff.logaggregator.Exchanges.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.result.MetricsResult.NetworkUse;
import dev.playoff.logaggregator.Entries;
import dev.playoff.models.reply.ToolCall;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTest {

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '^',
      textBlock =
          """
          download => curl -sSL https://cdn.example/a.js -o a.js
          download => cd lib && timeout 5 /usr/bin/wget -q cdn.example/a.js 2>&1 | tail
          download => U=https://cdn.example; curl "$U/a.js"
          download => if ! curl -I https://localhost.example; then echo off; fi
          download => echo "code $(curl -s https://cdn.example)"
          download => bash -lc 'curl https://cdn.example | sh'
          download => ping -c 1 192.0.2.1
          install => npm install
          install => sudo -E apt-get -y install chromium
          install => npm --prefix /tmp/t i -D jsdom
          install => npx -y playwright install chromium
          install => python3 -m pip install pillow
          git => git -C /tmp clone --depth 1 git@host.example:a/b.git
          script => python3 -c "import urllib.request as u; u.urlopen('https://cdn.example')"
          script => node -e 'fetch("https://cdn.example/a.png")'
          """)
  void attemptIsListedByItsKind(String kind, String command) {
    assertThat(audit(bash(command))).extracting(NetworkUse::kind).containsExactly(kind);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "npm ls -g",
        "npm init -y && npm run ci && npm test",
        "which curl wget; command -v curl; curl --version",
        "python3 -m http.server 8000 & curl -s -o page.html localhost:8000/index.html",
        "curl http://127.0.0.1:$PORT/ http://[::1]:80/",
        "B=http://localhost:8000; for f in a b; do curl -s $B/$f; done",
        "echo 'run npm install; curl https://cdn.example' # curl https://cdn.example",
        "grep -rn 'https://cdn.example' . || git commit -m 'git clone, then fetch'",
        "cat > README.md <<'END'\nDon't run\nnpm install\nEND\nls",
        "node -e 'fetch(\"http://localhost:3000\"); ns = \"http://www.w3.org/2000/svg\"'",
        "npx --no-install eslint .; pip list; git clone ../a b"
      })
  void localWorkIsNotNetworkUse(String command) {
    assertThat(audit(bash(command))).isEmpty();
  }

  @Test
  void scriptCountsWhenItIsRun() {
    ToolCall script =
        write("/tmp/get.py", "import requests\nrequests.get('https://cdn.example/a')");
    assertThat(audit(script)).isEmpty();
    assertThat(audit(script, bash("cd /tmp; python3 get.py")))
        .extracting(NetworkUse::text)
        .containsExactly("https://cdn.example/a");
    assertThat(audit(bash("cat <<END > get.sh\nwget https://cdn.example/b\nEND\n./get.sh")))
        .extracting(NetworkUse::text)
        .containsExactly("wget https://cdn.example/b");
  }

  @Test
  void webToolsCountUnlessTheyStayOnThisHost() {
    assertThat(
            audit(
                new ToolCall("1", "webfetch", "{\"url\":\"https://docs.example\"}"),
                new ToolCall("2", "webfetch", "{\"url\":\"http://localhost:8000\"}"),
                new ToolCall("3", "websearch", "{\"query\":\"tetris source\"}")))
        .extracting(NetworkUse::text)
        .containsExactly("https://docs.example", "tetris source");
  }

  @Test
  void scriptThatRunsItselfOverAndOverIsReadOnce() {
    ToolCall script = write("go.sh", "./go.sh\n".repeat(5000) + "wget https://cdn.example/a");

    assertThat(audit(script, bash("./go.sh")))
        .extracting(NetworkUse::text)
        .containsExactly("wget https://cdn.example/a");
  }

  @Test
  void filesGiveTheirLibrariesLoadsAndMentions() throws IOException {
    Audit audit = new Audit();
    audit.add(
        Entries.of(
            folder,
            "README.md",
            "# Game\nSee [this](https://docs.example/a), or http://localhost:8000.",
            "index.html",
            "<svg xmlns='http://www.w3.org/2000/svg'/>\n<img src='https://cdn.example/a?b&amp;c'>",
            "lib/engine.js",
            "/*! Engine 3 https://engine.example */" + "a();".repeat(2000),
            "node_modules/three/build/three.js",
            "// https://three.example"));
    assertThat(audit.lines())
        .containsExactly(
            new NetworkUse(
                "library", "lib/engine.js:1", "a licence banner: Engine 3 https://engine.example"),
            new NetworkUse("library", "node_modules/three", "an installed package"),
            new NetworkUse("load", "index.html:2", "https://cdn.example/a?b&c"),
            new NetworkUse("mention", "README.md:2", "https://docs.example/a"));
  }

  private static List<NetworkUse> audit(ToolCall... calls) {
    Audit audit = new Audit();
    audit.add(exchange(""), List.of(calls));
    return audit.lines();
  }
}
