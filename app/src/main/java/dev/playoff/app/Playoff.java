package dev.playoff.app;

import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line's root: its subcommands, its variables and its exit codes. */
@Command(
    name = "playoff",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    version = "Playoff 0.1.0",
    description = "Finds out which language model really builds working software.")
public final class Playoff {
  private Playoff() {}

  public static CommandLine commandLine() {
    return new CommandLine(new Playoff())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(Playoff::explain);
  }

  private static int explain(Exception error, CommandLine line, CommandLine.ParseResult parsed) {
    boolean worded = error instanceof BadInput || error instanceof OurFailure;
    line.getErr().println("playoff: " + (worded ? error.getMessage() : error));
    return error instanceof BadInput ? 2 : 1;
  }
}
