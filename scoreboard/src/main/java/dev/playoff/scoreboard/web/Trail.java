package dev.playoff.scoreboard.web;

import com.google.common.primitives.Ints;
import dev.playoff.core.entry.EntryId;
import dev.playoff.evidence.Labels;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Signatures;
import dev.playoff.scoreboard.ranking.RoundRanking;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A path, walked one name at a time. A wrong turn throws {@link NotFound}. */
final class Trail {
  private static final Pattern PAGE = Pattern.compile("([A-Za-z-]+?)(?:-([1-9]\\d{0,5}))?\\.html");

  /**
   * A page's file, such as {@code transcript-2.html}.
   *
   * @param number from 1
   */
  record Leaf(String name, int number) {}

  private final String path;
  private int at;

  Trail(String path) {
    this.path = path;
  }

  static Labels.Language language(String word) {
    return Stream.of(Labels.Language.values())
        .filter(language -> language.word().equals(word))
        .findFirst()
        .orElseThrow(NotFound::new);
  }

  String next() {
    int slash = path.indexOf('/', at);
    String name = path.substring(at, slash < 0 ? path.length() : slash);
    at = slash < 0 ? path.length() : slash + 1;
    return name;
  }

  boolean atFile() {
    return !rest().contains("/");
  }

  String walked() {
    return path.substring(0, at);
  }

  String rest() {
    return path.substring(at);
  }

  Leaf leaf() {
    Matcher page = PAGE.matcher(rest().isEmpty() && path.endsWith("/") ? "index.html" : rest());
    if (!page.matches()) {
      throw new NotFound();
    }
    return new Leaf(page.group(1), page.group(2) == null ? 1 : Integer.parseInt(page.group(2)));
  }

  /** The next name has to be the signature of all before it. */
  void signed(Signatures signatures) {
    if (!signatures.holds(walked(), next())) {
      throw new NotFound();
    }
  }

  /** The next two names are a model and a repeat. An entry of a sealed round is not found. */
  RoundRanking.Place<Summary> entry(View view, String contest, String round) {
    String model = next();
    Integer repeat = Ints.tryParse(next().replaceFirst("\\.json$", ""));
    if (repeat == null
        || !Stream.of(contest, round, model).allMatch(EntryId.NAME.asMatchPredicate())) {
      throw new NotFound();
    }
    return view.find(new EntryId(view.campaign().name(), contest, round, model, repeat))
        .orElseThrow(NotFound::new);
  }
}
