package dev.playoff.logaggregator.references;

/**
 * An address or path in an entry's code.
 *
 * @param fromPage whether a relative target starts at the page, as in most script calls, and not at
 *     the file that holds it
 */
public record Reference(String file, int line, String target, Use use, boolean fromPage) {

  /** What the code does with the target. */
  public enum Use {
    /** The browser fetches it. */
    LOAD,
    /** A module imports it by a bare name, such as {@code three}. */
    PACKAGE,
    /** The page says where such names lead. */
    IMPORT_MAP,
    /** The player may go there. */
    LINK,
    /** A string that looks like an address, and whose use cannot be seen where it stands. */
    STRING,
    /** A load whose address is worked out at run time, perhaps from such a string. */
    COMPUTED,
    /** The same, of a script. */
    COMPUTED_SCRIPT
  }

  public String where() {
    return file + ":" + line;
  }
}
