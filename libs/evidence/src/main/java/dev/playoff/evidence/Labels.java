package dev.playoff.evidence;

import dev.playoff.core.document.Resource;
import dev.playoff.core.document.Word;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of a page in one language: its own package's {@code labels}, then the shared ones. */
public final class Labels {
  private static final Map<String, String> KOREAN =
      Resource.lines(Labels.class, "rubrics_ko.tsv").stream()
          .map(line -> line.split("\t", 2))
          .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

  private final List<ResourceBundle> bundles;
  private final Language language;

  /** The languages that pages are written in. */
  public enum Language implements Word {
    EN,
    KO
  }

  public Labels(Class<?> owner, Language language) {
    this.language = language;
    bundles = Stream.of(owner, Labels.class).map(type -> bundle(type, language)).toList();
  }

  /** A label is a {@link MessageFormat} pattern. */
  public String get(String key, Object... arguments) {
    String pattern =
        bundles.stream()
            .filter(bundle -> bundle.containsKey(key))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("No label is named " + key))
            .getString(key);
    return new MessageFormat(pattern, Locale.forLanguageTag(language.word())).format(arguments);
  }

  /**
   * A criterion, or a text of a bundled rubric, in this language. Any other text stays as it is.
   */
  public String translate(String text) {
    return language == Language.KO ? KOREAN.getOrDefault(text, text) : text;
  }

  public boolean has(String key) {
    return bundles.stream().anyMatch(bundle -> bundle.containsKey(key));
  }

  private static ResourceBundle bundle(Class<?> owner, Language language) {
    // Without this control, English would fall back on the machine's own language.
    return ResourceBundle.getBundle(
        owner.getPackageName() + ".labels",
        Locale.forLanguageTag(language.word()),
        owner.getClassLoader(),
        ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
  }
}
