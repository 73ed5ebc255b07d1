package dev.playoff.app;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The {@code playoff} command. It is plain picocli; only some commands go on to start Quarkus. */
@QuarkusMain
public final class Main {

  public static void main(String... arguments) {
    // Until Quarkus has set logging up, it would collect every line that a library might log.
    Logger.getLogger("").setLevel(Level.SEVERE);
    System.exit(Playoff.commandLine(arguments).execute(arguments));
  }
}
