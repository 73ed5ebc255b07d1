package dev.playoff.testrunner.benchmark;

import com.google.common.hash.Hashing;
import dev.playoff.core.document.Word;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.verdict.Suite;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The options that all the benchmarks share: what to play, and where the photos go. */
final class Selection {
  enum Part implements Word {
    TUNING,
    HELD_OUT;

    @Override
    public String toString() {
      return word();
    }
  }

  @Option(names = "--part", description = "tuning (the default) or held-out.")
  Part part = Part.TUNING;

  @Option(names = "--name", description = "Only games whose name holds this regular expression.")
  Pattern name = Pattern.compile("");

  @Option(names = "--sample", description = "Only this many games, drawn at random.")
  int sample = Integer.MAX_VALUE;

  @Option(names = "--skip", description = "Leaves out so many games at the start of the draw.")
  int skip;

  @Option(names = "--seed", description = "Fixes the draw. Default: 1.")
  int seed = 1;

  @Option(names = "--suite", split = ",", defaultValue = "desktop")
  Set<Suite> suites;

  @Option(names = "--out", description = "Gets the photos. Default: a new temporary folder.")
  Path out;

  @Option(names = "--help", usageHelp = true)
  boolean help;

  /** In the order of the draw, so that a smaller sample is the start of a larger one. */
  <T> List<T> choose(List<T> all, Function<T, String> nameOf) {
    List<T> chosen =
        all.stream()
            .filter(game -> name.matcher(nameOf.apply(game)).find())
            .sorted(Comparator.comparing(game -> lot(nameOf.apply(game))))
            .skip(skip)
            .limit(sample)
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInput("No game of the " + part + " part fits these options.");
    }
    return chosen;
  }

  private String lot(String game) {
    return Hashing.sha256().hashString(seed + game, StandardCharsets.UTF_8).toString();
  }
}
