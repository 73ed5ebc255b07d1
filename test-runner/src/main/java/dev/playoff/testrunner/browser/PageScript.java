package dev.playoff.testrunner.browser;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The script that runs in every page before the game's own. */
final class PageScript {
  private static final String PARTS =
      "patches clock dice loading notices sound listeners marks surface painter context outlines"
          + " drawing pixels animations styles elements scene touch layout main";

  /** Names that games give to classes of their own, which would hide the browser's from us. */
  private static final String BUILT_INS =
      "Map, Set, WeakMap, Math, JSON, Promise, Text, Element, Range, Audio, Event, Worker,"
          + " ImageData, Number, String, Object, Reflect, Proxy";

  static final String SOURCE =
      Stream.of(PARTS.split(" "))
          .map(PageScript::read)
          .collect(
              Collectors.joining(
                  "\n", "(() => {'use strict'; const {" + BUILT_INS + "} = window;\n", "\n})();"));

  private PageScript() {}

  private static String read(String part) {
    try {
      return Resources.toString(
          Resources.getResource(PageScript.class, part + ".js"), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
