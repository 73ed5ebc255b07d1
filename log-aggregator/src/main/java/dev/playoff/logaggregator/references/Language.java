package dev.playoff.logaggregator.references;

import com.google.common.collect.ImmutableSet;
import com.google.common.io.Files;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a browser follows addresses in, and how each is read. */
public enum Language {
  PAGE("html", "htm", "xhtml"),
  PICTURE("svg"),
  STYLE("css"),
  SCRIPT("js", "mjs", "cjs"),
  DATA("json", "webmanifest");

  private final ImmutableSet<String> extensions;

  Language(String... extensions) {
    this.extensions = ImmutableSet.copyOf(extensions);
  }

  public static Optional<Language> of(String file) {
    String extension = Files.getFileExtension(file).toLowerCase(Locale.ROOT);
    return Stream.of(values()).filter(kind -> kind.extensions.contains(extension)).findFirst();
  }

  public List<Reference> in(String file, String text) {
    Source source = new Source(file, text, 1);
    return switch (this) {
      case PAGE, PICTURE -> PageReferences.in(source, false);
      case STYLE -> StyleReferences.in(source, false);
      case SCRIPT, DATA -> ScriptReferences.in(source, true);
    };
  }
}
