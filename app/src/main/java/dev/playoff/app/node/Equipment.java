package dev.playoff.app.node;

import dev.playoff.sandbox.Bubblewrap;
import dev.playoff.sandbox.Programs;
import dev.playoff.testrunner.browser.Driver;
import java.io.IOException;
import java.util.Set;

/** What roles need on their machine. A worker without it would use up every job's attempts. */
public final class Equipment {
  private Equipment() {}

  /** Throws, with the mend, at the first thing that is missing. */
  public static void require(Set<Role> roles) throws IOException, InterruptedException {
    if (roles.contains(Role.AGENT_RUNNER)) {
      Bubblewrap.probe();
      Programs.require("socat", "sudo apt-get install socat");
      Programs.require("opencode", "./playoff serve");
      Programs.require("rg", "sudo apt-get install ripgrep");
    }
    if (roles.contains(Role.TEST_RUNNER)) {
      Bubblewrap.probe();
      Driver.program();
    }
  }
}
