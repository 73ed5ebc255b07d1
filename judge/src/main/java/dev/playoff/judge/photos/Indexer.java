package dev.playoff.judge.photos;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.langchain4j.data.message.TextContent;
import dev.playoff.core.document.Json;
import dev.playoff.judge.pictures.ContactSheet;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Consultant;
import dev.playoff.models.chat.Draft;
import dev.playoff.models.chat.Prompt;
import dev.playoff.models.chat.Stamped;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The first step: has a cheap model label photos that came without labels. */
public final class Indexer {
  private static final Prompt PROMPT = Prompt.beside(Indexer.class, "index");
  private static final int MOST_NAMES_OFFERED = 60;

  private final Consultant model;
  private final Troubles troubles;

  public Indexer(Consultant model, Troubles troubles) {
    this.model = model;
    this.troubles = troubles;
  }

  /** A photo that gets no label is judged all the same; it only cannot be borrowed. */
  public Map<Picture, Label> label(List<Picture> pictures) {
    Map<Picture, Label> labels = new LinkedHashMap<>();
    if (pictures.size() < 2) {
      return labels;
    }
    for (Picture picture : pictures) {
      model
          .recall(PROMPT, picture, Label.class)
          .ifPresent(known -> labels.put(picture, known.value()));
    }
    List<Picture> unknown =
        pictures.stream().filter(picture -> !labels.containsKey(picture)).toList();
    // One sheet after another, since each must use the names that the earlier ones gave.
    for (List<Picture> sheet : Lists.partition(unknown, ContactSheet.SIZE)) {
      try {
        Stamped<List<Label>> answer = ask(sheet, labels.values());
        for (int index = 0; index < sheet.size(); index++) {
          Label label = answer.value().get(index);
          model.remember(PROMPT, sheet.get(index), new Stamped<>(label, answer.stamp()));
          labels.put(sheet.get(index), label);
        }
      } catch (ChatFailure failure) {
        troubles.note("Some photos have no label, so no check can borrow them. " + failure.why());
        break;
      }
    }
    return labels;
  }

  private Stamped<List<Label>> ask(List<Picture> sheet, Collection<Label> known) {
    List<String> names =
        known.stream()
            .map(Label::screen)
            .filter(name -> !name.isEmpty())
            .distinct()
            .limit(MOST_NAMES_OFFERED)
            .toList();
    TextContent question =
        TextContent.from(
            "Photos on this sheet: "
                + sheet.size()
                + "\nScreens named so far: "
                + Json.write(names));
    return model.converse(
        PROMPT,
        conversation ->
            conversation.ask(
                List.of(question, ContactSheet.of(sheet)), json -> read(json, sheet.size())));
  }

  private static Draft<List<Label>> read(JsonNode json, int count) {
    Map<Integer, Label> byNumber = new HashMap<>();
    for (JsonNode photo : json.path("photos")) {
      byNumber.put(
          photo.path("number").asInt(), new Label(name(photo, "screen"), name(photo, "build")));
    }
    List<Label> labels =
        IntStream.rangeClosed(1, count)
            .mapToObj(number -> byNumber.getOrDefault(number, Label.UNKNOWN))
            .toList();
    List<String> faults =
        labels.contains(Label.UNKNOWN)
            ? List.of("Name the screen of every photo from 1 to " + count + ".")
            : List.of();
    return new Draft<>(labels.stream().allMatch(Label.UNKNOWN::equals) ? null : labels, faults);
  }

  private static String name(JsonNode photo, String field) {
    return photo
        .path(field)
        .asText("")
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s_-]+", " ")
        .strip();
  }
}
