package dev.playoff.core.campaign;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** A server as a file describes it: its address alone, or these keys. */
public record ServerKeys(
    String url, @Nullable String key, @Nullable Double budget, @Nullable Integer parallel) {
  private static final int MOST_PARALLEL = 64;

  @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
  public ServerKeys {
    url = Server.address(url).toString();
    key = key == null ? null : key.replaceAll("^\\$\\{?|}$", "");
    checkArgument(
        key == null || key.matches("[A-Z_][A-Z0-9_]*"),
        "'key' is the name of the environment variable that holds the key, such as"
            + " OPENROUTER_API_KEY, and never the key itself.");
    // A campaign file may come from somebody else, and names the address that gets the key.
    checkArgument(
        key == null || !key.matches("PLAYOFF_(S3_.*|TOKEN)"),
        "'key' cannot be %s, which is no model server's to know.",
        key);
    checkArgument(budget == null || budget > 0, "'budget' must be more than 0.");
    checkArgument(
        parallel == null || (parallel >= 1 && parallel <= MOST_PARALLEL),
        "'parallel' must be from 1 to %s.",
        MOST_PARALLEL);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static ServerKeys of(String url) {
    return new ServerKeys(url, null, null, null);
  }

  public Server server() {
    URI address = URI.create(url);
    return new Server(
        Server.nameOf(address), address, requireNonNullElse(parallel, 1), key, budget);
  }
}
