package dev.playoff.scoreboard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import dev.playoff.core.document.Json;
import java.util.Map;
import okio.ByteString;

/** An answer to a request. An export writes the same bodies to files. */
public record Response(int status, Map<String, String> headers, ByteString body) {
  public static final String TYPE = "Content-Type";
  public static final String POLICY = "Content-Security-Policy";

  public static Response of(String type, byte[] body) {
    return new Response(200, Map.of(TYPE, type), ByteString.of(body));
  }

  /** A file of the type that its name gives. */
  public static Response file(String name, byte[] body) {
    return of(MediaTypes.of(name), body);
  }

  public static Response html(String page) {
    return file(".html", page.getBytes(UTF_8));
  }

  public static Response json(Object document) {
    return file(".json", Json.write(document).getBytes(UTF_8));
  }

  public static Response text(int status, String message) {
    return file(".txt", (message + "\n").getBytes(UTF_8)).withStatus(status);
  }

  public static Response seeOther(String link) {
    return text(303, link).with("Location", link);
  }

  public byte[] bytes() {
    return body.toByteArray();
  }

  public Response withStatus(int other) {
    return new Response(other, headers, body);
  }

  public Response with(String header, String value) {
    return new Response(
        status,
        ImmutableMap.<String, String>builder()
            .putAll(headers)
            .put(header, value)
            .buildKeepingLast(),
        body);
  }
}
