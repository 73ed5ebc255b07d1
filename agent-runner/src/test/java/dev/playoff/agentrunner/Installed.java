package dev.playoff.agentrunner;

import dev.playoff.sandbox.Programs;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** The real engines. A test that needs one is skipped without it. */
public final class Installed {
  private Installed() {}

  public static Path program(String name) {
    return Programs.find(name).orElseGet(() -> Assumptions.abort(name + " is not installed"));
  }
}
