package dev.playoff.core.blind;

import dev.playoff.core.campaign.Model;
import dev.playoff.core.document.Resource;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes out of a text whatever says which model wrote it: each contestant's alias and name, however
 * it is punctuated, and the names of model families and their makers. All become the same word, and
 * that word is a valid identifier, so redacted code still runs.
 */
public final class Redaction {
  public static final String MARK = "REDACTED";

  private static final Pattern FAMILIES = Resource.anyOf(Redaction.class, "families.txt");
  private static final Pattern GENERIC = Resource.anyOf(Redaction.class, "generic.txt");
  private static final Pattern PIECE = Pattern.compile("\\p{L}+|\\p{N}+");
  private static final int FOUND_INSIDE_WORDS = 4;
  private static final String WORD_START = "(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))";
  private static final String WORD_END = "(?-i:(?![a-z]))";
  // A version or size left beside the mark would name the model as well.
  private static final String VERSION = "(?:[ -]?v?\\d+(?:\\.\\d+)*[bm]?(?![a-z\\d])){0,4}";

  // Letters fall into names by chance in an embedded picture or sound, which a mark would damage.
  private static final String EMBEDDED = "(;base64,[A-Za-z0-9+/=]{200,}+)|";

  /** One way to write a name. A stem or an ordinary word counts only as a whole word. */
  private record Form(String text, boolean insideWords) {}

  private final Pattern names;

  public Redaction(List<Model> contestants) {
    this(contestants.stream().flatMap(model -> Stream.of(model.alias(), model.id())));
  }

  /** Leaves out the rivals' aliases, which say nothing of the author and may be ordinary words. */
  static Redaction ofAuthor(String alias, List<Model> contestants) {
    return new Redaction(Stream.concat(Stream.of(alias), contestants.stream().map(Model::id)));
  }

  private Redaction(Stream<String> known) {
    Stream<String> own =
        known
            .flatMap(Redaction::forms)
            .filter(form -> form.text().length() > 1 && PIECE.matcher(form.text()).find())
            .distinct()
            .sorted(Comparator.comparingInt((Form form) -> form.text().length()).reversed())
            .map(Redaction::pattern);
    Stream<String> families = Stream.of(WORD_START + "(?:" + FAMILIES + ")" + WORD_END);
    names =
        Pattern.compile(
            Stream.concat(own, families)
                .collect(Collectors.joining("|", EMBEDDED + "(?:", ")" + VERSION)),
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  public String apply(String text) {
    return names.matcher(text).replaceAll(found -> isName(found) ? MARK : "$0");
  }

  /** Whether the text gives a name away. */
  public boolean finds(String text) {
    return names.matcher(text).results().anyMatch(Redaction::isName);
  }

  private static boolean isName(MatchResult found) {
    return found.start(1) < 0;
  }

  /**
   * {@code acme/Zephyr-2-7B.gguf} also goes by {@code acme}, {@code Zephyr-2-7B} and {@code
   * Zephyr}.
   */
  private static Stream<Form> forms(String name) {
    String[] path = name.split("[/\\\\]");
    String file = path[path.length - 1].replaceFirst("(?i)\\.gguf$|:.*", "");
    String maker = path.length == 2 ? path[0] : "";
    return Stream.concat(
        Stream.of(name, file).map(whole -> new Form(whole, distinctive(whole))),
        Stream.of(
                maker,
                file.replaceFirst("[^\\p{L}]*\\p{N}.*", ""),
                file.replaceFirst("\\P{L}.*", ""))
            .filter(Redaction::distinctive)
            .map(stem -> new Form(stem, false)));
  }

  private static boolean distinctive(String name) {
    return name.length() >= FOUND_INSIDE_WORDS && !GENERIC.matcher(name).matches();
  }

  private static String pattern(Form form) {
    String pieces =
        PIECE
            .matcher(form.text())
            .results()
            .map(piece -> piece.group())
            .collect(Collectors.joining("[^\\p{L}\\p{N}\\n]{0,3}"));
    return form.insideWords() ? pieces : WORD_START + pieces + WORD_END;
  }
}
