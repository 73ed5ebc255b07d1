package dev.playoff.app.terminal;

import dev.playoff.core.table.TextTable;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command's two streams: one for its results, and one for everything else. */
@Command
@SuppressWarnings("NullAway.Init")
public final class Console {
  @Spec private CommandSpec command;

  /** Prints a result that ends in a line break, such as a table. */
  public void print(String text) {
    PrintWriter out = command.commandLine().getOut();
    out.print(text);
    out.flush();
  }

  public void println(String result) {
    print(result + "\n");
  }

  /** Prints a line of progress or advice, which may quote anything, to standard error. */
  public void tell(String line) {
    PrintWriter err = command.commandLine().getErr();
    err.println(TextTable.harmless(line));
    err.flush();
  }
}
