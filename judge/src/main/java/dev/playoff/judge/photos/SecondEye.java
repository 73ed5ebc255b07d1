package dev.playoff.judge.photos;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.TextContent;
import dev.playoff.core.document.Json;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Subject;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Consultant;
import dev.playoff.models.chat.Draft;
import dev.playoff.models.chat.Panel;
import dev.playoff.models.chat.Prompt;
import dev.playoff.models.chat.Stamped;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The fifth step, for the verdicts that nobody would look at again. One model describes a check's
 * own photos without knowing the criterion, and another decides from those words alone.
 */
final class SecondEye {
  private static final Prompt DESCRIBE = Prompt.beside(SecondEye.class, "describe");
  private static final Prompt DECIDE = Prompt.beside(SecondEye.class, "decide");

  private record Decision(Verdict verdict, double confidence, String reason) {}

  private final Consultant describer;
  private final Consultant decider;
  private final Troubles troubles;

  SecondEye(Panel panel, Troubles troubles) {
    describer = panel.describer();
    decider = panel.decider();
    this.troubles = troubles;
  }

  /** The same verdicts, in their order, with the alarms set. */
  List<PhotoVerdict> review(Map<Subject, PhotoVerdict> verdicts) throws InterruptedException {
    List<Subject> due =
        verdicts.keySet().stream()
            .filter(subject -> isDue(requireNonNull(verdicts.get(subject))))
            .toList();
    if (!due.isEmpty() && describer.endpoint().model().equals(decider.endpoint().model())) {
      troubles.note(
          "One model both describes and decides. A decider from another vendor catches more.");
    }
    // All descriptions come first, so that a server with both models swaps them once.
    Map<List<Picture>, Stamped<String>> descriptions =
        answered(
            describer, due.stream().map(Subject::pictures).distinct().toList(), this::describe);
    Map<Subject, PhotoVerdict.SecondOpinion> opinions =
        answered(
            decider,
            due.stream().filter(subject -> descriptions.containsKey(subject.pictures())).toList(),
            subject -> decide(subject, requireNonNull(descriptions.get(subject.pictures()))));
    return verdicts.entrySet().stream()
        .map(
            one ->
                isDue(one.getValue())
                    ? with(one.getValue(), opinions.get(one.getKey()))
                    : one.getValue())
        .toList();
  }

  private static boolean isDue(PhotoVerdict verdict) {
    return verdict.verdict() == Verdict.PASS || verdict.verdict() == Verdict.NA;
  }

  private <I, O> Map<I, O> answered(Consultant model, List<I> inputs, Function<I, O> ask)
      throws InterruptedException {
    Map<I, O> answers = new ConcurrentHashMap<>();
    model.each(
        inputs,
        input -> {
          try {
            answers.put(input, ask.apply(input));
          } catch (ChatFailure failure) {
            troubles.error(failure);
          }
          return input;
        });
    return answers;
  }

  private Stamped<String> describe(List<Picture> pictures) {
    List<Content> photos = new ArrayList<>();
    for (Picture picture : pictures) {
      photos.add(TextContent.from("Photo " + (pictures.indexOf(picture) + 1) + ":"));
      photos.add(picture.reduced());
    }
    return describer.consult(
        DESCRIBE,
        pictures,
        String.class,
        conversation -> conversation.ask(photos, SecondEye::description));
  }

  private static Draft<String> description(JsonNode json) {
    String text = Claim.text(json.path("description"));
    return text.isEmpty() ? Draft.useless("The reply has no description.") : Draft.of(text);
  }

  private PhotoVerdict.SecondOpinion decide(Subject subject, Stamped<String> description) {
    String question =
        Json.MAPPER
            .createObjectNode()
            .put("kind", subject.action() ? "action" : "shows")
            .put("criterion", subject.criterion())
            .put("steps", subject.steps())
            .put("premise", subject.premise())
            .put("description", description.value())
            .toString();
    Stamped<Decision> decision =
        decider.consult(
            DECIDE,
            question,
            Decision.class,
            conversation ->
                conversation.ask(List.of(TextContent.from(question)), SecondEye::decision));
    Decision made = decision.value();
    return new PhotoVerdict.SecondOpinion(
        description.value(),
        made.verdict(),
        made.confidence(),
        made.reason(),
        description.stamp(),
        decision.stamp());
  }

  private static Draft<Decision> decision(JsonNode json) {
    Verdict verdict = Claim.verdict(json);
    double percent = json.path("confidence").asDouble(-1);
    if (verdict == null || !(percent >= 0 && percent <= 100)) {
      return Draft.useless(
          "The reply needs one of the four verdicts, and a confidence from 0 to 100.");
    }
    return Draft.of(new Decision(verdict, percent / 100, Claim.text(json.path("reason"))));
  }

  /** A verdict that the second eye could not look at is an alarm too: nobody has confirmed it. */
  private static PhotoVerdict with(
      PhotoVerdict first, PhotoVerdict.@Nullable SecondOpinion second) {
    boolean borrowed =
        requireNonNull(first.reading()).seen().stream().anyMatch(PhotoVerdict.Sight::borrowed);
    boolean alarm =
        second == null
            || (first.verdict() == Verdict.PASS
                ? second.verdict() != Verdict.PASS
                : borrowed || second.verdict() == Verdict.PASS || second.verdict() == Verdict.FAIL);
    return new PhotoVerdict(
        first.subject(),
        first.verdict(),
        first.reason(),
        first.photos(),
        first.gates(),
        alarm,
        first.model(),
        first.reading(),
        second);
  }
}
