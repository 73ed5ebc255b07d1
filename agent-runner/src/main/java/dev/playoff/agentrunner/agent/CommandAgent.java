package dev.playoff.agentrunner.agent;

import dev.playoff.agentrunner.gateway.Gateway;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.server.Context;
import dev.playoff.sandbox.Programs;
import dev.playoff.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Any agent, by its command. Placeholders are filled word by word, and no shell reads them. */
final class CommandAgent implements Agent {
  private final List<String> words;
  private final List<Path> folders;
  private final Path program;

  CommandAgent(List<String> words, List<Path> folders) {
    this.words = words;
    this.folders = folders;
    String name = words.get(0);
    program =
        name.contains("/") ? Path.of(name) : Programs.require(name, "the agent's own installer");
    if (!Files.isRegularFile(program) || !Files.isExecutable(program)) {
      throw new OurFailure("The agent " + program + " is not an executable file.");
    }
  }

  @Override
  public boolean startsAhead() {
    return false;
  }

  @Override
  public List<String> install(Sandbox sandbox, Workspace workspace, Context context, String prompt)
      throws IOException {
    Files.writeString(workspace.kit().resolve("prompt.txt"), prompt);
    String real = program.toRealPath().toString();
    folders.forEach(folder -> sandbox.readable(folder, folder.toString()));
    sandbox.readable(program, real);
    Map<String, ?> values =
        Map.of(
            "url",
            AgentProcess.URL,
            "key",
            AgentProcess.KEY,
            "model",
            Gateway.MODEL,
            "context",
            context.size(),
            "max-output",
            context.maxOutput(),
            "folder",
            workspace.inside(),
            "prompt",
            prompt,
            "prompt-file",
            Workspace.KIT + "/prompt.txt");
    return Stream.concat(
            Stream.of(real), words.stream().skip(1).map(word -> Placeholders.fill(word, values)))
        .toList();
  }

  @Override
  public String identity(String userAgent) {
    return (program.getFileName() + " " + (userAgent.isEmpty() ? "" : "(" + userAgent + ")"))
        .strip();
  }
}
