package dev.playoff.logaggregator.audit;

import dev.playoff.logaggregator.references.Addresses;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Knows which calls of which programs go to the network. */
final class NetworkPrograms {

  private static final Pattern DOWNLOADER =
      Pattern.compile("curl|wget|aria2c|lynx|w3m|ping|nc|ncat|telnet|ssh|scp|ftp|dig|nslookup");
  private static final Pattern HOST = Pattern.compile("\\$.*|[\\w@-]++\\.[\\w.-]++([:/].*)?");
  private static final Pattern GIT = call("git|gh|svn|hg", "clone|fetch|pull|push|ls-remote");
  private static final List<Pattern> INSTALLS =
      List.of(
          call(
              "npm|pnpm|yarn|bun",
              "i|install|ci|add|update|upgrade|create|dlx|exec|x|view|info|show|search|pack \\w\\S*"),
          call("npx|bunx|uvx", "[\\w@]\\S*"),
          call("pip[\\d.x]*|uv( pip)?|conda|poetry", "install|download|add|sync"),
          call("apt|apt-get|apk|dnf|yum|brew|snap", "install|update|upgrade|add|download"),
          call("cargo|go|gem|composer|playwright", "install|install-deps|get|add|require"),
          Pattern.compile("yarn$"));
  private static final Pattern STAYS_LOCAL =
      Pattern.compile(" --(offline|no-install|no-index|help|no)( |$)");

  private NetworkPrograms() {}

  /**
   * The kind of network use that a call is, if any.
   *
   * @param script the whole script, where an address in a variable was set
   */
  static Optional<String> kind(String program, List<String> arguments, String script) {
    String line = (program + " " + String.join(" ", arguments)).strip();
    if (STAYS_LOCAL.matcher(line).find()) {
      return Optional.empty();
    }
    if (INSTALLS.stream().anyMatch(install -> install.matcher(line).lookingAt())) {
      return Optional.of("install");
    }
    if (GIT.matcher(line).lookingAt()) {
      boolean localClone = arguments.contains("clone") && !line.matches("(?s)gh .*|.*[:$].*");
      return Optional.of("git").filter(kind -> !localClone && !onlyLoopback(line));
    }
    boolean download =
        DOWNLOADER.matcher(program).matches()
            && !onlyLoopback(line)
            && (Addresses.hasOutside(line)
                || (arguments.stream().anyMatch(word -> HOST.matcher(word).matches())
                    && !(line.contains("$") && onlyLoopback(script))));
    return Optional.of("download").filter(kind -> download);
  }

  static boolean onlyLoopback(String text) {
    return Addresses.hasLoopback(text) && !Addresses.hasOutside(text);
  }

  /** A program, then up to four options with their values, then a subcommand. */
  private static Pattern call(String programs, String subcommands) {
    return Pattern.compile(
        "(%s)( -\\S+( [^-\\s]\\S*)?){0,4} (%s)( |$)".formatted(programs, subcommands));
  }
}
