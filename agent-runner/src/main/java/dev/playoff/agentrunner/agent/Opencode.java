package dev.playoff.agentrunner.agent;

import dev.playoff.agentrunner.gateway.Gateway;
import dev.playoff.core.document.Resource;
import dev.playoff.models.server.Context;
import dev.playoff.sandbox.Programs;
import dev.playoff.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** opencode, set up so that it downloads nothing and no file in the folder can reconfigure it. */
public final class Opencode implements Agent {
  /** The version that Playoff installs and is tested with. */
  public static final String VERSION = "1.19.5";

  private static final List<String> DISABLED =
      List.of(
          "PROJECT_CONFIG",
          "CLAUDE_CODE",
          "EXTERNAL_SKILLS",
          "AUTOUPDATE",
          "MODELS_FETCH",
          "LSP_DOWNLOAD",
          "DEFAULT_PLUGINS",
          "FFF");

  private final Path program = Programs.require("opencode", "./playoff demo");
  private final Path ripgrep = Programs.require("rg", "sudo apt-get install ripgrep");

  Opencode() {}

  @Override
  public boolean startsAhead() {
    return true;
  }

  @Override
  public List<String> install(Sandbox sandbox, Workspace workspace, Context context, String prompt)
      throws IOException {
    Path settings = Files.createDirectories(workspace.kit().resolve("opencode"));
    Files.writeString(
        settings.resolve("opencode.json"),
        Placeholders.fill(
            Resource.text(Opencode.class, "opencode.json.template"),
            Map.of(
                "context", context.size(),
                "max-output", context.maxOutput(),
                // It sums up the conversation when less than this is left.
                "reserved", Math.min(context.maxOutput(), context.size() / 4))));
    Files.writeString(settings.resolve(".gitignore"), "");
    // Reading its built-in catalogue of models is half of its start-up.
    Files.writeString(settings.resolve("models.json"), "{}");
    // Where its settings are writable, it installs packages beside them.
    String inside = Workspace.HOME + "/.config/opencode";
    sandbox
        .readable(settings, inside)
        .readable(program, Workspace.PROGRAMS + "/opencode")
        .readable(ripgrep, Workspace.PROGRAMS + "/rg")
        .variable("OPENCODE_MODELS_PATH", inside + "/models.json")
        .variable("OPENCODE_EXPERIMENTAL_DISABLE_FILEWATCHER", "1")
        .variable("OPENCODE_EXPERIMENTAL_OUTPUT_TOKEN_MAX", Integer.toString(context.maxOutput()));
    DISABLED.forEach(feature -> sandbox.variable("OPENCODE_DISABLE_" + feature, "1"));
    return List.of("opencode", "run", "--auto", "--pure", "--model", "playoff/" + Gateway.MODEL);
  }

  @Override
  public String identity(String userAgent) {
    return userAgent.split(" ")[0].replace('/', ' ');
  }
}
