package dev.playoff.app;

import io.quarkus.runtime.annotations.QuarkusMain;

/** The {@code playoff} command. It is plain picocli; only some commands go on to start Quarkus. */
@QuarkusMain
public final class Main {
  private Main() {}

  public static void main(String... arguments) {
    System.exit(Playoff.commandLine().execute(arguments));
  }
}
