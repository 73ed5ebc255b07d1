package dev.playoff.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxTest {
  @TempDir Path folder;

  @Test
  void onlyBoundFoldersShowAndOnlyWritableOnesChange() throws Exception {
    Bubblewrap.probe();
    Path secret = Files.writeString(folder.resolve("secret"), "hidden");
    Path shown = Files.createDirectory(folder.resolve("shown"));
    Files.writeString(shown.resolve("note"), "shown");
    Path work = Files.createDirectory(folder.resolve("work"));
    Sandbox sandbox = new Sandbox().readable(shown, "/in").writable(work, "/out").workingIn("/out");

    assertThat(run(sandbox, "cat /in/note " + secret + "; touch made /in/made")).isEqualTo("shown");
    assertThat(work.resolve("made")).exists();
    assertThat(shown.resolve("made")).doesNotExist();
  }

  @Test
  void noProcessInsideHoldsTheCallersVariables() throws Exception {
    assertThat(run(new Sandbox().variable("GIVEN", "yes"), "env; cat /proc/*/environ"))
        .contains("GIVEN=yes")
        .doesNotContain("PLANTED");
  }

  @Test
  void theHostsListenersAreOutOfReach() throws Exception {
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String connect = "(: >/dev/tcp/127.0.0.1/%d) || echo refused";
      assertThat(run(new Sandbox(), connect.formatted(listener.getLocalPort())))
          .isEqualTo("refused\n");
    }
  }

  @Test
  void theMendFitsWhatBlocksTheSandbox() throws Exception {
    Path kernel = Files.createDirectories(folder.resolve("proc/sys/kernel"));
    Files.writeString(kernel.resolve("apparmor_restrict_unprivileged_userns"), "1\n");
    assertThat(Bubblewrap.mend(folder, Path.of("/usr/bin/bwrap")))
        .contains("profile playoff-bwrap /usr/bin/bwrap");
    Files.createFile(folder.resolve(".dockerenv"));
    assertThat(Bubblewrap.mend(folder, Path.of("/usr/bin/bwrap"))).contains("seccomp=unconfined");
  }

  @Test
  void aProgramsVariableWinsOverThePath() throws Exception {
    Path tool = Files.createFile(folder.resolve("my-tool"));
    assertThat(tool.toFile().setExecutable(true)).isTrue();
    assertThat(Programs.find(Map.of("PATH", folder.toString()), "other", "my-tool")).contains(tool);
    assertThatThrownBy(
            () ->
                Programs.find(
                    Map.of("PATH", folder.toString(), "PLAYOFF_MY_TOOL", "/absent"), "my-tool"))
        .hasMessage("PLAYOFF_MY_TOOL is '/absent', which is not a program.");
  }

  private static String run(Sandbox sandbox, String script) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(sandbox.command(List.of("bash", "-c", script)));
    builder.environment().put("PLANTED", "key");
    return new String(builder.start().getInputStream().readAllBytes(), UTF_8);
  }
}
