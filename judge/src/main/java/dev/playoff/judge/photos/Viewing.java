package dev.playoff.judge.photos;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.json.JsonArraySchema;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonStringSchema;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Consultant;
import dev.playoff.models.chat.Conversation;
import dev.playoff.models.chat.Draft;
import dev.playoff.models.chat.Prompt;
import dev.playoff.models.chat.Stamped;
import dev.playoff.models.chat.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The third step: one conversation in which a model opens photos, with a record of which. */
final class Viewing {
  private static final Prompt PROMPT = Prompt.beside(Viewing.class, "read");
  private static final int MOST_TOOL_TURNS = 4;
  private static final Pattern PHOTO = Pattern.compile("(?i)\\bP\\d+\\b");
  private static final Pattern FULL_SIZE = Pattern.compile("\"full_size\"\\s*:\\s*\"?true");
  private static final List<ToolSpecification> TOOLS =
      List.of(
          ToolSpecification.builder()
              .name("open_photos")
              .description("Shows photos. Ask for all that you need in one call.")
              .parameters(
                  JsonObjectSchema.builder()
                      .addProperty(
                          "photos", JsonArraySchema.builder().items(new JsonStringSchema()).build())
                      .addBooleanProperty(
                          "full_size", "Only for an opened photo whose text was too small to read.")
                      .required("photos")
                      .build())
              .build());

  private final Batch batch;
  private final Conversation conversation;
  private final Set<String> opened = new TreeSet<>();
  private final Set<String> enlarged = new HashSet<>();

  private Viewing(Batch batch, Conversation conversation) {
    this.batch = batch;
    this.conversation = conversation;
  }

  static Stamped<Testimony> by(Consultant reader, Batch batch) {
    return reader.consult(
        PROMPT,
        List.of(batch.question(), batch.pictures()),
        Testimony.class,
        conversation -> new Viewing(batch, conversation).hold());
  }

  private Testimony hold() {
    conversation.add(UserMessage.from(batch.question()));
    Turn turn = withTools().orElseGet(this::withPhotosAttached);
    return conversation.settle(turn, this::read);
  }

  private Draft<Testimony> read(JsonNode json) {
    return Testimony.read(json, batch, opened);
  }

  /**
   * Empty if the model turns out not to use tools. An answer without a look is left to the gates.
   */
  private Optional<Turn> withTools() {
    if (!conversation.takesTools()) {
      return Optional.empty();
    }
    try {
      Turn turn = conversation.next(TOOLS);
      for (int turns = 0; turn.callsTools() && turns < MOST_TOOL_TURNS; turns++) {
        open(turn.message(), turns > 0);
        turn = conversation.next(TOOLS);
      }
      if (opened.isEmpty() && turn.read(this::read).value() == null) {
        conversation.add(AiMessage.from("OPEN"));
        conversation.add(
            UserMessage.from("That reply neither opened a photo nor gave a whole JSON answer."));
        return Optional.empty();
      }
      return Optional.of(turn);
    } catch (ChatFailure failure) {
      if (failure.kind() != ChatFailure.Kind.NO_TOOLS) {
        throw failure;
      }
      return Optional.empty();
    }
  }

  private Turn withPhotosAttached() {
    List<Content> photos = new ArrayList<>();
    showOwn(photos);
    photos.add(TextContent.from("These photos are open. Now answer."));
    conversation.add(UserMessage.from(photos));
    return conversation.next(List.of());
  }

  private void open(AiMessage calls, boolean again) {
    conversation.add(calls);
    List<Content> photos = new ArrayList<>();
    for (ToolExecutionRequest call : calls.toolExecutionRequests()) {
      String arguments = String.valueOf(call.arguments());
      List<String> names =
          PHOTO
              .matcher(arguments)
              .results()
              .map(found -> found.group().toUpperCase(Locale.ROOT))
              .filter(name -> batch.shot(name).isPresent())
              .distinct()
              .toList();
      names.forEach(name -> show(name, FULL_SIZE.matcher(arguments).find(), photos));
      conversation.add(
          ToolExecutionResultMessage.from(
              call,
              names.isEmpty()
                  ? "No such photo. Name them as in the list: P1, P2."
                  : "Open: " + names));
    }
    if (again) {
      // Every turn sends all the earlier ones again, so photo by photo costs many times as much.
      showOwn(photos);
    }
    if (!photos.isEmpty()) {
      conversation.add(UserMessage.from(photos));
    }
  }

  private void showOwn(List<Content> photos) {
    batch
        .subjects()
        .forEach(
            subject -> subject.pictures().forEach(own -> show(batch.name(own), false, photos)));
  }

  private void show(String name, boolean fullSize, List<Content> photos) {
    Picture picture = batch.shot(name).orElseThrow().picture();
    boolean enlarge = fullSize && picture.hasMoreDetail() && enlarged.add(name);
    if (opened.add(name) || enlarge) {
      photos.add(TextContent.from(name + ":"));
      photos.add(enlarge ? picture.full() : picture.reduced());
    }
  }
}
