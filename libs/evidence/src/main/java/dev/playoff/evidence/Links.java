package dev.playoff.evidence;

import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;

/** Links to files whose names other people chose. */
public final class Links {
  // The colon is escaped too, so that no name can pass for a scheme.
  private static final Escaper PATH = new PercentEscaper("/-._~", false);

  private Links() {}

  /** A relative link to a path with forward slashes. */
  public static String to(String path) {
    return PATH.escape(path.replaceFirst("^/+", ""));
  }
}
