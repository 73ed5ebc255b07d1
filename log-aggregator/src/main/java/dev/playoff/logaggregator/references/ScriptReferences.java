package dev.playoff.logaggregator.references;

import dev.playoff.logaggregator.references.Reference.Use;
import dev.playoff.logaggregator.references.ScriptTokens.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The addresses in JavaScript or JSON, each sorted by the code that leads up to it. */
final class ScriptReferences {

  private static final int TOKENS_OF_CONTEXT = 7;
  private static final int LONGEST_ADDRESS = 2_000;

  // These match the end of the code before a value, with one space after each token.
  private static final Pattern IMPORT = before("(?<!\\. )(import( \\()?|from)|importScripts \\(");
  private static final Pattern LOAD =
      before(
          "\\. src =|(?<!function )(fetch|sendBeacon|addModule|loadImage|loadSound|getJSON) \\("
              + "|new (Audio|Worker|SharedWorker|WebSocket|EventSource|Request) \\("
              + "|serviceWorker \\. register \\(|open \\( \"(GET|POST)\" ,"
              + "|setAttribute \\( \"src\" ,");
  private static final Pattern HREF = before("\\. href =|setAttribute \\( \"href\" ,");
  private static final Pattern SHOWN =
      before(
          "location( \\. assign)? [=(]|window \\. open \\(|console \\. \\w+ \\("
              + "|(fillText|strokeText|alert|\\w*Error|writeText) \\(|(textContent|innerText) ="
              + "|(startsWith|endsWith|includes|indexOf|replace|split|\\w+NS) \\(|[=!] =");
  private static final Pattern NEW_SCRIPT = before("createElement \\( \"script\"");
  private static final Pattern PACKAGE = Pattern.compile("@?\\w[\\w./-]*");
  private static final Pattern MARKUP = Pattern.compile("(?i)<[a-z]");
  private static final Pattern STYLE_SHEET = Pattern.compile("[./]css2?(\\?|$)");
  private static final Pattern MADE_HERE = Pattern.compile("toDataURL|createObjectURL");

  private final Source source;
  private final boolean readMarkup;
  private final List<Token> tokens;
  private final List<Reference> found = new ArrayList<>();

  /** The variables that are given to a load, such as {@code API} in {@code fetch(API + path)}. */
  private final Set<String> loadedNames = new HashSet<>();

  private ScriptReferences(Source source, boolean readMarkup) {
    this.source = source;
    this.readMarkup = readMarkup;
    tokens = ScriptTokens.of(source.text());
  }

  static List<Reference> in(Source source, boolean readMarkup) {
    ScriptReferences script = new ScriptReferences(source, readMarkup);
    for (int index = 1; index < script.tokens.size(); index++) {
      script.addComputed(index);
    }
    for (int index = 0; index < script.tokens.size(); index++) {
      if (script.tokens.get(index).string()) {
        script.addString(index);
      }
    }
    return script.found;
  }

  private void addComputed(int index) {
    Token token = tokens.get(index);
    Token previous = tokens.get(index - 1);
    boolean template = token.string() && token.text().startsWith(ScriptTokens.HOLE);
    if (previous.text().equals("script") && NEW_SCRIPT.matcher(context(index)).find()) {
      add(token, "", Use.COMPUTED_SCRIPT, true);
    }
    boolean value = template || !(token.string() || is(index, "=") || is(index, ")"));
    if (!value || !(is(index - 1, "(") || is(index - 1, "=") || is(index - 1, ","))) {
      return;
    }
    String context = context(index);
    if (IMPORT.matcher(context).find()) {
      add(token, "", Use.COMPUTED_SCRIPT, false);
    } else if (LOAD.matcher(context).find() && !MADE_HERE.matcher(context(index + 5)).find()) {
      add(token, "", Use.COMPUTED, true);
      loadedNames.add(tokens.get(Math.min(index + (template ? 1 : 0), tokens.size() - 1)).text());
    }
  }

  private void addString(int index) {
    Token token = tokens.get(index);
    String text = token.text();
    if (text.startsWith("data:") || text.startsWith(ScriptTokens.HOLE + "/")) {
      return;
    }
    if (readMarkup && MARKUP.matcher(text).find()) {
      found.addAll(PageReferences.in(source.piece(token.offset(), text), true));
    } else if (text.contains("url(") || text.contains("@import")) {
      found.addAll(StyleReferences.in(source.piece(token.offset(), text), true));
    } else if (!text.isEmpty() && text.length() < LONGEST_ADDRESS) {
      addAddress(index, token);
    }
  }

  private void addAddress(int index, Token token) {
    String text = token.text();
    boolean imported = is(index - 1, "from") || is(index - 1, "import");
    if (imported && PACKAGE.matcher(text).matches() && Language.of(text).isEmpty()) {
      add(token, text, Use.PACKAGE, false);
      return;
    }
    if (text.indexOf('.') < 0 && text.indexOf('/') < 0) {
      return;
    }
    String context = context(index);
    if (IMPORT.matcher(context).find() || (is(index + 1, ",") && is(index + 2, "import"))) {
      add(token, text, Use.LOAD, false);
    } else if (LOAD.matcher(context).find() || isLoadedConstant(index)) {
      add(token, text, Use.LOAD, true);
    } else if (HREF.matcher(context).find()) {
      add(token, text, STYLE_SHEET.matcher(text).find() ? Use.LOAD : Use.LINK, true);
    } else if (SHOWN.matcher(context).find()) {
      add(token, text, Use.LINK, true);
    } else if (is(index - 1, "+") && !Addresses.isOutside(text)) {
      // The tail of a path, which says nothing of where the path starts.
      add(token, text.substring(text.lastIndexOf('/') + 1), Use.STRING, true);
    } else {
      add(token, text, Use.STRING, true);
    }
  }

  /** Only a constant is sure to hold the same string when it is loaded. */
  private boolean isLoadedConstant(int index) {
    return is(index - 3, "const")
        && is(index - 1, "=")
        && loadedNames.contains(tokens.get(index - 2).text());
  }

  private boolean is(int index, String text) {
    return index >= 0
        && index < tokens.size()
        && !tokens.get(index).string()
        && tokens.get(index).text().equals(text);
  }

  private String context(int index) {
    int end = Math.min(index, tokens.size());
    StringBuilder context = new StringBuilder(" ");
    for (Token token : tokens.subList(Math.max(0, end - TOKENS_OF_CONTEXT), end)) {
      String text = token.text().length() > 40 ? "" : token.text();
      context.append(token.string() ? '"' + text + '"' : text).append(' ');
    }
    return context.toString();
  }

  private void add(Token token, String target, Use use, boolean fromPage) {
    found.add(source.reference(token.offset(), target, use, fromPage));
  }

  private static Pattern before(String code) {
    return Pattern.compile(" (" + code + ") $", Pattern.CASE_INSENSITIVE);
  }
}
