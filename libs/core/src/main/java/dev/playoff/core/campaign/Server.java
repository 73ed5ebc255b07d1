package dev.playoff.core.campaign;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A model server.
 *
 * @param name letters, digits, dots and hyphens; the same for the same address in every campaign,
 *     since it names the server's topic and lease
 * @param parallel how many builds it takes at once: 1 unless it is hosted
 * @param keyVariable the environment variable, on the runner's machine, that holds its key
 * @param budget the most that one campaign may spend on it, in the currency of the models' prices
 */
public record Server(
    String name, URI url, int parallel, @Nullable String keyVariable, @Nullable Double budget) {
  /** Stands for the server of models whose entries were built elsewhere. It is never contacted. */
  public static final Server IMPORTED =
      new Server("imported", URI.create("http://imported.invalid"), 1, null, null);

  private static final Set<String> THIS_MACHINE =
      Set.of("localhost", "127.0.0.1", "0.0.0.0", "[::1]");

  /** A server that needs no key and takes one build at a time. */
  public static Server at(URI url) {
    return new Server(nameOf(url), url, 1, null, null);
  }

  /** Reads an address as people type it, with or without {@code http://}. */
  public static URI address(String text) {
    String typed = text.strip();
    // The address is stored in the bucket, and this message is logged: neither may hold a key.
    if (typed.contains("@") || typed.contains("?")) {
      throw new IllegalArgumentException(
          "An address cannot hold a password or a query. Put the key in an environment variable,"
              + " and give that variable's name as 'key'.");
    }
    String problem = "'" + typed + "' is not an address such as http://localhost:8080.";
    try {
      URI url = new URI(typed.contains("://") ? typed : "http://" + typed);
      if (url.getHost() == null
          || url.getPort() > 65535
          || !url.getScheme().matches("(?i)https?")) {
        throw new IllegalArgumentException(problem);
      }
      return url;
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(problem);
    }
  }

  /** The name of the server at an address, however that address is spelt. */
  public static String nameOf(URI url) {
    String host = url.getHost().toLowerCase(Locale.ROOT);
    int usualPort = url.getScheme().equalsIgnoreCase("https") ? 443 : 80;
    return (THIS_MACHINE.contains(host) ? "localhost" : host.replace(':', '-'))
            .replaceAll("[^a-z0-9.-]", "")
        + "-"
        + (url.getPort() < 0 ? usualPort : url.getPort());
  }

  /** Whether an address is on this server. */
  public boolean isAt(URI address) {
    return nameOf(address).equals(nameOf(url));
  }
}
