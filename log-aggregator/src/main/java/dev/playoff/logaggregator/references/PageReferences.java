package dev.playoff.logaggregator.references;

import dev.playoff.logaggregator.references.Reference.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** The addresses in HTML or SVG, and in the styles and scripts inside it. */
final class PageReferences {

  private static final Set<String> LOADING_HREF =
      Set.of("image", "use", "script", "feimage", "base");
  private static final Pattern LOADING_RELATION =
      Pattern.compile("(?i)stylesheet|icon|preload|prefetch|manifest");
  private static final Pattern SCRIPT_TYPE = Pattern.compile("(?i)^$|script|module|babel|n/json");
  private static final Pattern REFRESH = Pattern.compile("(?i)url\\s*=\\s*['\"]?([^'\"]+)");
  private static final Pattern IMPORTED = Pattern.compile(":\\s*\"([^\"]+)\"");

  private final Source source;
  private final boolean inString;
  private final List<Reference> found = new ArrayList<>();

  private PageReferences(Source source, boolean inString) {
    this.source = source;
    this.inString = inString;
  }

  /**
   * @param inString whether this is markup that a script adds to the page
   */
  static List<Reference> in(Source source, boolean inString) {
    PageReferences page = new PageReferences(source, inString);
    for (Element element :
        Jsoup.parse(source.text(), Parser.htmlParser().setTrackPosition(true)).getAllElements()) {
      if (element.parent() == null || !element.parent().nameIs("noscript")) {
        element.attributes().forEach(attribute -> page.addAttribute(element, attribute));
        element.dataNodes().forEach(content -> page.addContent(element, content));
      }
    }
    return page.found;
  }

  private void addAttribute(Element element, Attribute attribute) {
    String name = attribute.getKey().toLowerCase(Locale.ROOT);
    String value = attribute.getValue();
    int offset = Math.max(0, attribute.sourceRange().valueRange().startPos());
    switch (name) {
      case "src", "poster", "background", "data" -> add(offset, value, Use.LOAD);
      case "href", "xlink:href" -> add(offset, value, loadsHref(element) ? Use.LOAD : Use.LINK);
      case "srcset" -> {
        for (String candidate : value.split("\\s++([\\d.]++[wx]\\b)?,?")) {
          add(offset, candidate, Use.LOAD);
        }
      }
      case "style" -> found.addAll(StyleReferences.in(source.piece(offset, value), inString));
      case "content" -> {
        if (element.attr("http-equiv").equalsIgnoreCase("refresh")) {
          REFRESH.matcher(value).results().forEach(url -> add(offset, url.group(1), Use.LOAD));
        }
      }
      default -> {
        if (name.startsWith("on")) {
          addScript(source.piece(offset, value));
        } else if (name.startsWith("data-")) {
          add(offset, value, Use.STRING);
        }
      }
    }
  }

  private void addContent(Element element, DataNode content) {
    int offset = Math.max(0, content.sourceRange().startPos());
    String text = content.getWholeData();
    if (element.nameIs("style")) {
      found.addAll(StyleReferences.in(source.piece(offset, text), inString));
    } else if (element.attr("type").equals("importmap")) {
      add(offset, "", Use.IMPORT_MAP);
      IMPORTED
          .matcher(text)
          .results()
          .forEach(url -> add(offset + url.start(), url.group(1), Use.LOAD));
    } else if (element.nameIs("script") && SCRIPT_TYPE.matcher(element.attr("type")).find()) {
      addScript(source.piece(offset, text));
    }
  }

  private void addScript(Source script) {
    // Markup in a script in markup in a script is where the search ends.
    found.addAll(ScriptReferences.in(script, !inString));
  }

  private void add(int offset, String target, Use use) {
    boolean computed = inString && use == Use.LOAD && target.startsWith(ScriptTokens.HOLE);
    found.add(source.reference(offset, target, computed ? Use.COMPUTED : use, inString));
  }

  private static boolean loadsHref(Element element) {
    return LOADING_HREF.contains(element.normalName())
        || (element.nameIs("link") && LOADING_RELATION.matcher(element.attr("rel")).find());
  }
}
