package dev.playoff.logaggregator.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a shell script into its commands, so that quoted text and comments are not taken for one.
 */
final class ShellScript {

  private static final String WORD =
      "(?:'[^']*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|\\\\.|[^\\s;&|()<>`'\"\\\\]++)++";
  private static final Pattern TOKEN =
      Pattern.compile(
          "#[^\\n]*+|\\\\\\n|(?<redirect>[\\d&]?(?:<<-?|>>?&?|<))[ \\t]*+(?<target>%s)"
                  .formatted(WORD)
              + "|(?<word>%s)|(?<end>[\\n;&|()`])".formatted(WORD),
          Pattern.DOTALL);
  private static final Pattern QUOTING =
      Pattern.compile("'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)", Pattern.DOTALL);
  private static final Pattern SUBSTITUTION = Pattern.compile("^[^']*?\"[^\"]*?\\$\\(([^()]*+)\\)");

  private final String script;
  private final List<ShellCommand> commands = new ArrayList<>();
  private final List<String> words = new ArrayList<>();
  private String input = "";
  private String output = "";

  /** Where the script goes on after the here-documents of the current line. */
  private int resume;

  private ShellScript(String script) {
    this.script = script + "\n";
  }

  static List<ShellCommand> commands(String script) {
    return new ShellScript(script).read();
  }

  private List<ShellCommand> read() {
    Matcher token = TOKEN.matcher(script);
    for (int next = 0; token.find(next); ) {
      next = token.end();
      if (token.group("word") != null) {
        addWord(token.group("word"));
      } else if (token.group("redirect") != null) {
        redirect(token.group("redirect"), unquoted(token.group("target")), next);
      } else if (token.group("end") != null) {
        commands.add(new ShellCommand(List.copyOf(words), input, output));
        words.clear();
        input = "";
        output = "";
        next = token.group("end").equals("\n") ? Math.max(next, resume) : next;
      }
    }
    return commands;
  }

  private void addWord(String word) {
    Matcher substitution = SUBSTITUTION.matcher(word);
    if (word.contains("$(") && substitution.lookingAt()) {
      commands.addAll(commands(substitution.group(1)));
    }
    words.add(unquoted(word));
  }

  private void redirect(String operator, String target, int position) {
    if (operator.contains("<<")) {
      int start = Math.max(resume, script.indexOf('\n', position) + 1);
      Matcher end = Pattern.compile("(?m)^\\t*+" + Pattern.quote(target) + "$|\\z").matcher(script);
      if (end.find(start)) {
        input = script.substring(start, end.start());
        resume = end.end();
      }
    } else if (operator.matches("1?>>?")) {
      output = target;
    }
  }

  private static String unquoted(String word) {
    return QUOTING.matcher(word).replaceAll("$1$2$3");
  }
}
