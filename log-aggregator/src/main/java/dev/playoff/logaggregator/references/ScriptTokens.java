package dev.playoff.logaggregator.references;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits JavaScript into names, strings and punctuation, and drops comments. A parser would not do:
 * entries with syntax errors are checked too.
 */
final class ScriptTokens {

  /** Stands in a template for each of its expressions, whose tokens follow the template's. */
  static final String HOLE = "${}";

  /** A string's text is its content. */
  record Token(String text, boolean string, int offset) {}

  private static final int LONGEST_REGEX = 2_000;
  private static final Pattern REGEX =
      Pattern.compile("/(?:[^\\\\/\\[\\n]++|\\\\.|\\[(?:[^\\\\\\]\\n]++|\\\\.)*+])++/");
  // A level map can have millions of numbers, and none of them is an address.
  private static final Pattern NUMBERS = Pattern.compile("\\d[\\d\\s,.\\[\\]-]{40,}\\d");
  private static final Set<String> BEFORE_VALUE =
      Set.of("return", "typeof", "case", "in", "of", "void", "delete", "throw", "else", "yield");

  /** A template that an expression has interrupted. */
  private record Template(int index, StringBuilder content, int braces) {}

  private final String code;
  private final Matcher regex;
  private final Matcher numbers;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Template> templates = new ArrayDeque<>();
  private boolean afterValue;
  private int braces;
  private int at;

  private ScriptTokens(String code) {
    this.code = code;
    regex = REGEX.matcher(code);
    numbers = NUMBERS.matcher(code);
  }

  static List<Token> of(String code) {
    ScriptTokens reader = new ScriptTokens(code);
    while (reader.at < code.length()) {
      reader.next();
    }
    return reader.tokens;
  }

  private void next() {
    int start = at;
    char first = code.charAt(at++);
    if (Character.isWhitespace(first)) {
      return;
    }
    if (code.startsWith("//", start)) {
      skipPast("\n");
    } else if (code.startsWith("/*", start)) {
      skipPast("*/");
    } else if (first == '"' || first == '\'') {
      StringBuilder content = new StringBuilder();
      readUntil(first, content);
      tokens.add(new Token(content.toString(), true, start));
    } else if (first == '`') {
      tokens.add(new Token("", true, start));
      readTemplate(new Template(tokens.size() - 1, new StringBuilder(), braces));
    } else if (first == '}' && !templates.isEmpty() && templates.peek().braces() == braces) {
      readTemplate(templates.pop());
    } else if (first == '/'
        && !afterValue
        && regex.region(start, Math.min(code.length(), start + LONGEST_REGEX)).lookingAt()) {
      at = regex.end();
      tokens.add(new Token("/./", false, start));
      afterValue = true;
    } else if (Character.isDigit(first) && numbers.region(start, code.length()).lookingAt()) {
      at = numbers.end();
      tokens.add(new Token("0", false, start));
      afterValue = true;
    } else {
      readWord(first, start);
    }
  }

  private void readWord(char first, int start) {
    boolean name = Character.isJavaIdentifierPart(first);
    while (name && at < code.length() && Character.isJavaIdentifierPart(code.charAt(at))) {
      at++;
    }
    String word = code.substring(start, at);
    tokens.add(new Token(word, false, start));
    braces += first == '{' ? 1 : first == '}' ? -1 : 0;
    boolean increment =
        (first == '+' || first == '-') && start > 0 && code.charAt(start - 1) == first;
    afterValue = name ? !BEFORE_VALUE.contains(word) : increment || first == ')' || first == ']';
  }

  private void readTemplate(Template template) {
    if (readUntil('`', template.content())) {
      int offset = tokens.get(template.index()).offset();
      tokens.set(template.index(), new Token(template.content().toString(), true, offset));
    } else {
      template.content().append(HOLE);
      templates.push(template);
      afterValue = false;
    }
  }

  /** Returns false where a template's expression begins instead of the string ending. */
  private boolean readUntil(char quote, StringBuilder content) {
    afterValue = true;
    while (at < code.length()) {
      char next = code.charAt(at++);
      if (next == quote || (next == '\n' && quote != '`')) {
        break;
      }
      if (quote == '`' && code.startsWith("${", at - 1)) {
        at++;
        return false;
      }
      content.append(next == '\\' && at < code.length() ? code.charAt(at++) : next);
    }
    return true;
  }

  private void skipPast(String end) {
    int found = code.indexOf(end, at + 1);
    at = found < 0 ? code.length() : found + end.length();
  }
}
