package dev.playoff.logaggregator.files;

import dev.playoff.logaggregator.references.Addresses;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/**
 * Where an address leads.
 *
 * @param path for {@code INSIDE}, the path within the folder
 */
record Target(Place place, String path) {

  enum Place {
    NETWORK,
    /** From the root of the disk, or of a server on this host. */
    ABSOLUTE,
    /** A relative path that climbs out of the folder. */
    ABOVE,
    INSIDE,
    /** Data, a fragment, or another scheme: no file at all. */
    NOWHERE
  }

  private static final Pattern ROOT =
      Pattern.compile("(?i)file:/*|https?://[^/]*/?|[a-z]:/|~/|/(?!/)");
  private static final Pattern NO_FILE = Pattern.compile("(?i)$|#|//|\\$\\{|[a-z][\\w+.-]*:");

  /**
   * @param base the file at which a relative address starts
   */
  static Target of(String address, String base) {
    if (Addresses.isOutside(address)) {
      return new Target(Place.NETWORK, address);
    }
    String path = address.split("[?#]", 2)[0].replace('\\', '/').replace("%20", " ");
    var root = ROOT.matcher(path);
    if (root.lookingAt() && (!path.startsWith("http") || Addresses.isLoopback(path))) {
      return new Target(Place.ABSOLUTE, path.substring(root.end()));
    }
    if (NO_FILE.matcher(path).lookingAt()) {
      return new Target(Place.NOWHERE, "");
    }
    Deque<String> steps = new ArrayDeque<>();
    for (String step : (base + "/../" + path).split("/")) {
      if (step.equals("..") && steps.pollLast() == null) {
        return new Target(Place.ABOVE, path);
      }
      if (!step.isEmpty() && !step.equals(".") && !step.equals("..")) {
        steps.add(step);
      }
    }
    return new Target(Place.INSIDE, String.join("/", steps));
  }

  String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
