package dev.playoff.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.document.Json;
import dev.playoff.scripted.Request;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** A request to the judge's model, as a script reads it. */
public record Asked(Request request) {
  /** The stage, by the first words of its prompt. */
  public String stage() {
    String prompt = request.body().at("/messages/0/content").asText();
    return Map.of(
            "The picture",
            "index",
            "You judge",
            "read",
            "Describe",
            "describe",
            "You get",
            "decide",
            "You review",
            "review")
        .entrySet()
        .stream()
        .filter(start -> prompt.startsWith(start.getKey()))
        .findFirst()
        .orElseThrow()
        .getValue();
  }

  public boolean offersTools() {
    return request.body().has("tools");
  }

  /** The first thing that the user said. */
  public String text() {
    JsonNode content = request.body().at("/messages/1/content");
    return content.isTextual() ? content.asText() : content.at("/0/text").asText();
  }

  public JsonNode question() {
    return Json.read(text().getBytes(UTF_8), JsonNode.class);
  }

  /** Every picture in the request, by the words before it. */
  public Map<String, BufferedImage> pictures() {
    Map<String, BufferedImage> pictures = new LinkedHashMap<>();
    String name = "";
    for (JsonNode message : request.body().path("messages")) {
      for (JsonNode part : message.path("content")) {
        if (part.has("image_url")) {
          pictures.put(name, decode(part.at("/image_url/url").asText()));
        } else {
          name = part.path("text").asText().replace(":", "");
        }
      }
    }
    return pictures;
  }

  public List<String> urlsOfPictures() {
    return request.body().path("messages").findValuesAsText("url");
  }

  public static BufferedImage decode(String url) {
    try {
      return ImageIO.read(
          new ByteArrayInputStream(
              Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
