package dev.playoff.judge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.core.document.Json;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Script;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Scripted judges. The honest one really looks: a check passes if the corner of its last photo is
 * green, fails if red, is NA if blue, and is blocked otherwise, as on a control.
 */
public final class Judges {
  public static final Script HONEST = lying(check -> {});

  private Judges() {}

  /** Honest, except that each answer about a coloured photo is then tampered with. */
  public static Script lying(Consumer<ObjectNode> lie) {
    return request -> {
      Asked asked = new Asked(request);
      return switch (asked.stage()) {
        case "index" -> index(asked, number -> "shop");
        case "read" ->
            asked.urlsOfPictures().isEmpty() && asked.offersTools()
                ? openAll(asked)
                : read(asked, lie);
        case "describe" ->
            say(
                Map.of(
                    "description",
                    verdict(
                        List.copyOf(asked.pictures().values()).get(asked.pictures().size() - 1))));
        case "decide" -> decision(asked.question().path("description").asText());
        default -> throw new AssertionError("Not asked of a photo judge: " + asked.stage());
      };
    };
  }

  /** Honest in every stage but one. */
  public static Script except(String stage, Script other) {
    return request -> (new Asked(request).stage().equals(stage) ? other : HONEST).answer(request);
  }

  public static Script passingEverything(boolean opens) {
    return except(
        "read",
        request -> {
          Asked asked = new Asked(request);
          return opens && request.turn() == 0
              ? openAll(asked)
              : checks(asked, photo -> "PASS", check -> {});
        });
  }

  public static Answer index(Asked asked, Function<Integer, String> screen) {
    int count =
        Integer.parseInt(asked.text().lines().findFirst().orElseThrow().replaceAll("\\D", ""));
    return say(
        Map.of(
            "photos",
            IntStream.rangeClosed(1, count)
                .mapToObj(number -> Map.of("number", number, "screen", screen.apply(number)))
                .toList()));
  }

  public static Answer decision(String verdict) {
    return say(Map.of("reason", "So it says.", "verdict", verdict, "confidence", 90));
  }

  public static Answer openAll(Asked asked) {
    return Answer.call(
        "open_photos", Map.of("photos", asked.question().path("photos").findValuesAsText("photo")));
  }

  /** Cites each check's own photos, and gives the verdict of the last. */
  public static Answer checks(
      Asked asked, UnaryOperator<String> verdictOfPhoto, Consumer<ObjectNode> lie) {
    ObjectNode reply = Json.MAPPER.createObjectNode();
    for (JsonNode asking : asked.question().path("checks")) {
      ObjectNode check = reply.withArrayProperty("checks").addObject();
      check.put("id", asking.path("id").asText()).put("reason", "It is so.");
      for (String photo : asking.findValuesAsText("photo")) {
        check.withArrayProperty("seen").addObject().put("photo", photo).put("what", "a colour");
        check.put("verdict", verdictOfPhoto.apply(photo));
      }
      if (!check.path("verdict").asText().equals("BLOCKED")) {
        lie.accept(check);
      }
    }
    return say(reply);
  }

  public static Answer say(Object json) {
    return Answer.say(Json.write(json));
  }

  public static String textOf(Answer answer) {
    return ((Answer.Completion) answer).text();
  }

  public static Answer refusal(int status, String message) {
    return new Answer.Raw(
        status,
        Map.of("Retry-After", "0"),
        Json.write(Map.of("error", Map.of("message", message))));
  }

  private static Answer read(Asked asked, Consumer<ObjectNode> lie) {
    Map<String, BufferedImage> pictures = asked.pictures();
    return checks(asked, photo -> verdict(pictures.get(photo)), lie);
  }

  private static String verdict(BufferedImage picture) {
    Color corner = new Color(picture.getRGB(2, 2));
    int red = corner.getRed();
    int green = corner.getGreen();
    int blue = corner.getBlue();
    return green > red + blue
        ? "PASS"
        : red > green + blue ? "FAIL" : blue > red + green ? "NA" : "BLOCKED";
  }
}
