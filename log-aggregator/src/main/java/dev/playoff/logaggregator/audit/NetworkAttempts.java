package dev.playoff.logaggregator.audit;

import dev.playoff.logaggregator.references.Addresses;
import dev.playoff.models.reply.ToolCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the tries at the network in one build's tool calls. */
final class NetworkAttempts {

  record Found(String kind, String text) {}

  private static final int DEEPEST_NESTING = 4;
  private static final Pattern BEFORE_PROGRAM =
      Pattern.compile(
          "(?s)\\w+=.*|-.*|[\\d.]+[smh]?|[!{]|if|then|elif|else|do|while|until"
              + "|sudo|env|time|timeout|nohup|nice|exec|eval|xargs|setsid");
  private static final Pattern SHELL = Pattern.compile("(ba|z|da)?sh|source|\\.");
  private static final Pattern INTERPRETER =
      Pattern.compile("python[\\d.]*|node(js)?|deno|bun|ruby|perl|php|(google-)?chrom\\S*");
  private static final Pattern CLIENT =
      Pattern.compile(
          "(?i)url(open|retrieve|lib)|requests|httpx|fetch|axios|\\.(get|post|request|goto)\\b"
              + "|curl|wget|socket|open-uri|net/http|LWP|file_get_contents|--headless");

  /** A script that the model wrote is an attempt only when it is run. */
  private final Map<String, String> written = new HashMap<>();

  /** The scripts that the call in hand has run. Scripts can run each other any number of times. */
  private final Set<String> followed = new HashSet<>();

  List<Found> in(ToolCall call) {
    followed.clear();
    ToolUse use = ToolUse.of(call);
    List<Found> found = new ArrayList<>();
    if (use instanceof ToolUse.Web web) {
      if (!NetworkPrograms.onlyLoopback(web.target()) && !web.target().matches("(?s)(file:|/).*")) {
        found.add(new Found("web", web.target()));
      }
    } else if (use instanceof ToolUse.Write write) {
      remember(write.path(), write.content(), call.name().contains("write"));
    } else if (use instanceof ToolUse.Shell shell) {
      inShell(shell.script(), 0, found);
    }
    return found;
  }

  private void inShell(String script, int depth, List<Found> found) {
    if (depth == DEEPEST_NESTING || !followed.add(script)) {
      return;
    }
    for (ShellCommand command : ShellScript.commands(script)) {
      List<String> words =
          command.words().stream()
              .dropWhile(word -> BEFORE_PROGRAM.matcher(word).matches())
              .toList();
      if (words.isEmpty()) {
        continue;
      }
      if (words.size() > 2 && words.get(0).startsWith("python") && words.get(1).equals("-m")) {
        words = words.subList(2, words.size());
      }
      String program = name(words.get(0));
      List<String> arguments = words.subList(1, words.size());
      String line = String.join(" ", words);
      NetworkPrograms.kind(program, arguments, script)
          .ifPresent(kind -> found.add(new Found(kind, line)));
      if (SHELL.matcher(program).matches()) {
        inShell(source(arguments, command), depth + 1, found);
      } else if (INTERPRETER.matcher(program).matches() && !arguments.contains("--check")) {
        inProgram(line + "\n" + source(arguments, command), found);
      } else if (words.get(0).contains("/") && written.containsKey(program)) {
        inWritten(written.get(program), depth, found);
      } else if (!command.input().isEmpty()) {
        remember(
            program.equals("tee") ? words.get(words.size() - 1) : command.output(),
            command.input(),
            true);
      }
    }
  }

  private void inWritten(String source, int depth, List<Found> found) {
    if (INTERPRETER.matcher(source.lines().findFirst().orElse("")).find()) {
      inProgram(source, found);
    } else {
      inShell(source, depth + 1, found);
    }
  }

  private static void inProgram(String source, List<Found> found) {
    if (CLIENT.matcher(source).find()) {
      source
          .lines()
          .filter(line -> !line.stripLeading().matches("(#|//|/?\\*).*"))
          .flatMap(line -> Addresses.outsideIn(line).stream())
          .distinct()
          .forEach(url -> found.add(new Found("script", url)));
    }
  }

  /** All that an interpreter may have been given to run. */
  private String source(List<String> arguments, ShellCommand command) {
    StringBuilder source = new StringBuilder(command.input());
    arguments.forEach(word -> source.append('\n').append(written.getOrDefault(name(word), word)));
    return source.toString();
  }

  private void remember(String path, String content, boolean whole) {
    written.merge(name(path), content, (before, added) -> whole ? added : before + "\n" + added);
  }

  private static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
