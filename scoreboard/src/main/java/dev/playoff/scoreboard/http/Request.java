package dev.playoff.scoreboard.http;

import java.util.Map;

/**
 * What a browser or a script asks for.
 *
 * @param path decoded, without its leading slash
 * @param form the fields of a posted form
 * @param headers by their lower-case names
 */
public record Request(
    String method, String path, Map<String, String> form, Map<String, String> headers) {
  public static Request get(String path) {
    return new Request("GET", path, Map.of(), Map.of());
  }

  /** Whether it is meant to change nothing. */
  public boolean reads() {
    return method.equals("GET") || method.equals("HEAD");
  }

  /** Empty if absent. */
  public String header(String name) {
    return headers.getOrDefault(name, "");
  }

  /** Empty if absent. */
  public String field(String name) {
    return form.getOrDefault(name, "").strip();
  }
}
