package dev.playoff.core.entry;

import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One request through the gateway and its reply, as they were on the wire.
 *
 * @param parentSession set when a sub-agent asked
 * @param status 0 if the server never answered
 * @param reply JSON, or server-sent events
 * @param complete false if either side hung up before the reply's end
 */
public record Exchange(
    int number,
    Instant started,
    double firstByteMillis,
    double totalMillis,
    @Nullable String parentSession,
    String request,
    int status,
    String reply,
    boolean complete) {

  /** The folder, among a build's files, that holds its recording. */
  public static final String FOLDER = "exchanges/";

  public String file() {
    return FOLDER + String.format(Locale.ROOT, "%06d.json", number);
  }
}
