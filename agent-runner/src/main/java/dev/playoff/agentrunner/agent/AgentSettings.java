package dev.playoff.agentrunner.agent;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the runner's own machine says about builds. A campaign, which arrives through the bucket,
 * has no say in these.
 *
 * @param variables the environment, which holds keys and names files
 * @param patience how long a server may take over a question that needs no model
 */
public record AgentSettings(Map<String, String> variables, Duration patience) {

  public static AgentSettings ofThisMachine() {
    return new AgentSettings(System.getenv(), Duration.ofSeconds(15));
  }

  /** What an agent given as a command may read besides its own program. */
  public List<Path> agentFolders() {
    return Stream.of(variables.getOrDefault("PLAYOFF_AGENT_FOLDERS", "").split(File.pathSeparator))
        .filter(folder -> !folder.isEmpty())
        .map(folder -> Path.of(folder).toAbsolutePath())
        .toList();
  }

  @Override
  public String toString() {
    // The variables hold keys.
    return "AgentSettings";
  }
}
