package dev.playoff.logaggregator.references;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells an address on the network from one on this host and from a mere name. */
public final class Addresses {

  private static final String SCHEME = "(?:https?|wss?|ftp):";
  private static final String THIS_HOST =
      "(?:localhost|127(?:\\.\\d{1,3}){3}|0\\.0\\.0\\.0|\\[::1?])(?![\\w@-]|\\.\\w)";
  private static final Pattern URL =
      Pattern.compile("(?i)" + SCHEME + "//[\\w\\[$][^\\s\"'`<>()\\\\]*(?<![.,;:*_\\]])");
  private static final Pattern REMOTE = Pattern.compile("(?i)" + SCHEME + "//|//[\\w-]++\\.\\w");
  private static final Pattern LOOPBACK = Pattern.compile("(?i)(?<![\\w.-])" + THIS_HOST);
  private static final Pattern LOOPBACK_URL =
      Pattern.compile("(?i)(" + SCHEME + ")?//" + THIS_HOST);
  private static final Pattern NAMESPACE =
      Pattern.compile(
          "https?://(www\\.w3\\.org/(\\d{4}|XML|TR|Graphics)/|(www\\.)?inkscape\\.org/namespaces"
              + "|sodipodi\\.|purl\\.org/|ns\\.adobe\\.com|creativecommons\\.org/ns|ogp\\.me/ns"
              + "|schemas\\.|(json-)?schema\\.org|www\\.bohemiancoding\\.com/sketch/ns)");

  private Addresses() {}

  /** Whether a browser would ask another machine for it. */
  public static boolean isOutside(String target) {
    return REMOTE.matcher(target).lookingAt()
        && !isLoopback(target)
        && !NAMESPACE.matcher(target).lookingAt();
  }

  public static boolean isLoopback(String target) {
    return LOOPBACK_URL.matcher(target).lookingAt();
  }

  public static List<String> outsideIn(String text) {
    return text.contains("://")
        ? URL.matcher(text).results().map(MatchResult::group).filter(Addresses::isOutside).toList()
        : List.of();
  }

  public static boolean hasOutside(String text) {
    return !outsideIn(text).isEmpty();
  }

  public static boolean hasLoopback(String text) {
    return LOOPBACK.matcher(text).find();
  }
}
