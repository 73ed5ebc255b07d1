package dev.playoff.app;

import com.google.common.base.Throwables;
import dev.playoff.app.campaign.DemoCommand;
import dev.playoff.app.campaign.ImportCommand;
import dev.playoff.app.campaign.QuickCommand;
import dev.playoff.app.campaign.RejudgeCommand;
import dev.playoff.app.campaign.RetryCommand;
import dev.playoff.app.campaign.RunCommand;
import dev.playoff.app.campaign.ServeCommand;
import dev.playoff.app.campaign.StatusCommand;
import dev.playoff.app.campaign.StopCommand;
import dev.playoff.app.export.ExportCommand;
import dev.playoff.app.judging.JudgeCommand;
import dev.playoff.app.logs.LogsCommand;
import dev.playoff.app.playtest.TestCommand;
import dev.playoff.app.ranking.RankCommand;
import dev.playoff.app.setup.CheckCommand;
import dev.playoff.app.setup.InitCommand;
import dev.playoff.app.setup.QualifyCommand;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.table.TextTable;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line's root: its subcommands, its variables and its exit codes. */
@Command(
    name = "playoff",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    version = "Playoff 0.1.0",
    description = "Finds out which language model really builds working software.",
    footer = "%nEvery option is also a variable: --test-workers is PLAYOFF_TEST_WORKERS.",
    abbreviateSynopsis = true,
    sortOptions = false)
public final class Playoff {
  private static final List<Class<?>> COMMANDS =
      List.of(
          DemoCommand.class,
          QuickCommand.class,
          InitCommand.class,
          CheckCommand.class,
          QualifyCommand.class,
          RunCommand.class,
          StatusCommand.class,
          StopCommand.class,
          RetryCommand.class,
          RejudgeCommand.class,
          TestCommand.class,
          ImportCommand.class,
          JudgeCommand.class,
          LogsCommand.class,
          RankCommand.class,
          ServeCommand.class,
          ExportCommand.class,
          CommandLine.HelpCommand.class);

  private Playoff() {}

  /**
   * Reading every command's options takes longer than some commands do, so it spares the others if
   * the arguments name one.
   */
  public static CommandLine commandLine(String... arguments) {
    CommandLine line = new CommandLine(new Playoff());
    List<Class<?>> called =
        COMMANDS.stream()
            .filter(
                command ->
                    arguments.length > 0
                        && command != CommandLine.HelpCommand.class
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
            .toList();
    (called.isEmpty() ? COMMANDS : called).forEach(line::addSubcommand);
    return line.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setDefaultValueProvider(Playoff::variable)
        .setExecutionStrategy(Playoff::execute)
        .setParameterExceptionHandler(Playoff::wrongCall)
        .setExecutionExceptionHandler(Playoff::explain);
  }

  private static @Nullable String variable(ArgSpec argument) {
    if (!(argument instanceof OptionSpec option) || option.usageHelp() || option.versionHelp()) {
      return null;
    }
    String value =
        System.getenv(
            "PLAYOFF_"
                + option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT));
    return value == null || value.isEmpty() ? null : value;
  }

  /** picocli gives a flag the opposite of its default, which its variable may have made true. */
  private static int execute(ParseResult parsed) {
    parsed.subcommands().stream()
        .flatMap(command -> command.matchedOptions().stream())
        .filter(option -> option.typeInfo().isBoolean() && variable(option) != null)
        .forEach(option -> option.setValue(true));
    return new CommandLine.RunLast().execute(parsed);
  }

  private static int wrongCall(ParameterException error, String[] arguments) {
    CommandLine line = error.getCommandLine();
    if (arguments.length == 0) {
      line.usage(line.getErr());
    } else {
      String mend =
          error instanceof UnmatchedArgumentException unknown && !unknown.getSuggestions().isEmpty()
              ? "Did you mean '" + unknown.getSuggestions().get(0) + "'?"
              : "See '" + line.getCommandSpec().qualifiedName() + " --help'.";
      line.getErr().println("playoff: " + error.getMessage() + ". " + mend);
    }
    return 2;
  }

  private static int explain(Exception error, CommandLine line, ParseResult parsed) {
    Throwable worded =
        Throwables.getCausalChain(error).stream()
            .filter(cause -> cause instanceof BadInput || cause instanceof OurFailure)
            .findFirst()
            .orElse(null);
    String message = worded == null ? error.toString() : String.valueOf(worded.getMessage());
    line.getErr().println("playoff: " + TextTable.harmless(message));
    if (System.getenv("PLAYOFF_DEBUG") != null) {
      error.printStackTrace(line.getErr());
    }
    return worded instanceof BadInput ? 2 : 1;
  }
}
