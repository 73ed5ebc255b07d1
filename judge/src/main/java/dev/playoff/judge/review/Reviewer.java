package dev.playoff.judge.review;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.TextContent;
import dev.playoff.judge.photos.Troubles;
import dev.playoff.judge.subject.Shot;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Consultant;
import dev.playoff.models.chat.Prompt;
import dev.playoff.models.chat.Stamped;
import dev.playoff.models.chat.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One model's reading of one entry, in as many parts as its context needs. */
final class Reviewer {
  private static final Prompt PROMPT = Prompt.beside(Reviewer.class, "review");
  private static final int ASSUMED_CONTEXT = 128_000;
  private static final int SMALLEST_PART = 2_000;

  private final Consultant model;
  private final Dossier dossier;
  private final Troubles troubles;
  private List<Shot> photos;

  Reviewer(Consultant model, Dossier dossier, Troubles troubles) {
    this.model = model;
    this.dossier = dossier;
    this.troubles = troubles;
    photos = dossier.photos();
  }

  /** Half of the context is left for the briefing, the photos, the reply and a correction. */
  List<Stamped<Marking.Marks>> read(List<Source> sources) {
    int context = requireNonNullElse(model.endpoint().context(), ASSUMED_CONTEXT);
    return inParts(sources, context / 2 * Tokens.CHARACTERS_EACH, true);
  }

  private List<Stamped<Marking.Marks>> inParts(List<Source> sources, int most, boolean whole) {
    List<List<Source>> parts = Source.inParts(sources, most);
    return parts.stream().flatMap(part -> part(part, whole && parts.size() == 1).stream()).toList();
  }

  private List<Stamped<Marking.Marks>> part(List<Source> part, boolean whole) {
    try {
      return List.of(ask(part, whole));
    } catch (ChatFailure failure) {
      int size = part.stream().mapToInt(Source::size).sum();
      if (failure.kind() == ChatFailure.Kind.TOO_LARGE && size > SMALLEST_PART) {
        return inParts(part, size * 3 / 5, false);
      }
      boolean photosInTheWay =
          failure.kind() == ChatFailure.Kind.NO_PICTURES
              || failure.kind() == ChatFailure.Kind.TOO_LARGE;
      if (photos.isEmpty() || !photosInTheWay) {
        throw failure;
      }
      troubles.note("The review went without photos. " + failure.why());
      photos = List.of();
      return part(part, whole);
    }
  }

  private Stamped<Marking.Marks> ask(List<Source> part, boolean whole) {
    String text =
        dossier.briefing()
            + (whole ? "\n# The entry\n" : "\n# One part of the entry\n")
            + part.stream().map(Source::numbered).collect(Collectors.joining("\n"));
    List<Content> question = new ArrayList<>(List.of(TextContent.from(text)));
    photos.forEach(shot -> question.add(shot.picture().reduced()));
    return model.consult(
        PROMPT,
        List.of(text, photos.stream().map(Shot::picture).toList()),
        Marking.Marks.class,
        conversation -> {
          Quotes quotes = new Quotes(part);
          return conversation.ask(question, json -> Marking.read(json, dossier, quotes, whole));
        });
  }
}
