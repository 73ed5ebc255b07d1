package dev.playoff.judge.photos;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.models.chat.Draft;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A finished conversation about a batch.
 *
 * @param claims by the name of the check
 * @param opened the photos that were really sent, by our own record
 */
record Testimony(Map<String, Claim> claims, List<Claim.Seen> side, List<String> opened) {

  static Draft<Testimony> read(JsonNode json, Batch batch, Collection<String> opened) {
    List<String> asked = batch.subjects().stream().map(batch::name).toList();
    Map<String, Claim> claims = new TreeMap<>();
    for (JsonNode check : json.path("checks")) {
      claims.merge(Claim.name(check.path("id")), Claim.read(check), Claim::alongside);
    }
    claims.keySet().retainAll(asked);
    List<String> faults = new ArrayList<>();
    for (String name : asked) {
      Claim claim = claims.get(name);
      if (claim == null || claim.fault() != null) {
        faults.add(name + ": " + (claim == null ? "It has no answer." : claim.fault()));
      }
    }
    return new Draft<>(
        claims.isEmpty()
            ? null
            : new Testimony(claims, Claim.Seen.all(json.path("side")), List.copyOf(opened)),
        faults);
  }
}
