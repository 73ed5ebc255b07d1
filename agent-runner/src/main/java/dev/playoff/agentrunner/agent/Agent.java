package dev.playoff.agentrunner.agent;

import dev.playoff.core.campaign.BuildRules;
import dev.playoff.models.server.Context;
import dev.playoff.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A coding agent that is installed on this machine. */
public sealed interface Agent permits Opencode, CommandAgent {

  /**
   * Throws with the mend if it is not installed.
   *
   * @param folders what else an agent given as a command needs to read
   */
  static Agent of(BuildRules rules, List<Path> folders) {
    return rules.agent().isEmpty() ? new Opencode() : new CommandAgent(rules.agent(), folders);
  }

  /** Whether it needs its prompt only on standard input, and so can be started ahead of it. */
  boolean startsAhead();

  /** Adds what it needs to the sandbox, and returns its command. */
  List<String> install(Sandbox sandbox, Workspace workspace, Context context, String prompt)
      throws IOException;

  /** Its name and version, for the entry's record. */
  String identity(String userAgent);
}
