package dev.playoff.scoreboard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import dev.playoff.core.fault.BadInput;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides who may ask for what. */
public final class Access {
  /** The environment variable that holds the token. */
  public static final String TOKEN_VARIABLE = "PLAYOFF_TOKEN";

  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)::1|(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");
  // A game's files and a reviewer's pages carry a signature in their paths.
  private static final Pattern WITHOUT_TOKEN =
      Pattern.compile("(?s)(play|review|assets)/.*|q/health(/\\w+)?");
  private static final Pattern FOR_GAMES = Pattern.compile("(?s)play/.*");

  private final String token;

  /**
   * @param host the address that the server listens on
   * @throws BadInput if other machines could reach that address and there is no token
   */
  public Access(String host, @Nullable String token) {
    this.token = token == null ? "" : token.strip();
    if (this.token.isEmpty() && !LOOPBACK.matcher(host).matches()) {
      throw new BadInput(
          "Other machines can reach --host "
              + host
              + ", so it needs a token. Set "
              + TOKEN_VARIABLE
              + " to a long random word.");
    }
  }

  /** The answer to a request that must go no further. */
  public Optional<Response> refusal(Request request) {
    // Another site can point its own name at 127.0.0.1, and would then count as our origin.
    if (token.isEmpty() && !LOOPBACK.matcher(request.header("host")).matches()) {
      return Optional.of(
          Response.text(
              403,
              "This scoreboard answers at localhost only. To use another name, set "
                  + TOKEN_VARIABLE
                  + "."));
    }
    boolean gameFile = request.reads() && FOR_GAMES.matcher(request.path()).matches();
    boolean followsLink = request.reads() && request.header("sec-fetch-dest").equals("document");
    if (!gameFile && !followsLink && fromElsewhere(request)) {
      return Optional.of(Response.text(403, "Other sites and games cannot use the scoreboard."));
    }
    if (token.isEmpty() || WITHOUT_TOKEN.matcher(request.path()).matches() || hasToken(request)) {
      return Optional.empty();
    }
    return Optional.of(
        Response.text(
                401, "Give the token: as the password, with any user name, or as a bearer token.")
            .with("WWW-Authenticate", "Basic realm=\"Playoff\", charset=\"UTF-8\""));
  }

  /** Browsers tell where a request comes from. A script, which tells nothing, is no other site. */
  private static boolean fromElsewhere(Request request) {
    String site = request.header("sec-fetch-site");
    if (!site.isEmpty()) {
      return !site.equals("same-origin") && !site.equals("none");
    }
    String origin = request.header("origin");
    return !origin.isEmpty()
        && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.header("host"));
  }

  private boolean hasToken(Request request) {
    String[] words = request.header("authorization").split(" +", 2);
    String given = words[words.length - 1];
    if (words[0].equalsIgnoreCase("Basic") && BaseEncoding.base64().canDecode(given)) {
      String pair = new String(BaseEncoding.base64().decode(given), UTF_8);
      given = pair.substring(pair.indexOf(':') + 1);
    }
    return MessageDigest.isEqual(given.getBytes(UTF_8), token.getBytes(UTF_8));
  }
}
