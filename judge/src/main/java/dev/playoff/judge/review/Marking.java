package dev.playoff.judge.review;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.playoff.core.rubric.Review;
import dev.playoff.models.chat.Draft;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Turns a reviewer's reply into shares. A finding counts only if its quote is really there. */
final class Marking {
  /**
   * What is left of a reply about one part of an entry.
   *
   * @param marks by the name of the question; an item without evidence has none
   * @param dropped findings whose quote is nowhere that counts, or had been counted already
   */
  record Marks(Map<String, Mark> marks, List<Review.Finding> appeals, int dropped) {}

  record Mark(double share, String summary, List<Review.Finding> findings) {}

  private final Quotes quotes;
  private final List<Review.Finding> appeals = new ArrayList<>();
  private final RangeSet<Integer> praised = TreeRangeSet.create();
  private final RangeSet<Integer> charged = TreeRangeSet.create();
  private int dropped;

  private Marking(Quotes quotes) {
    this.quotes = quotes;
  }

  /**
   * @param whole false for a part, which need not bear on every item
   */
  static Draft<Marks> read(JsonNode json, Dossier dossier, Quotes quotes, boolean whole) {
    Marking marking = new Marking(quotes);
    json.path("appeals").forEach(marking::appeal);
    Map<String, JsonNode> answers = new HashMap<>();
    json.path("items")
        .forEach(
            item -> answers.putIfAbsent(item.path("id").asText().toUpperCase(Locale.ROOT), item));
    Map<String, Mark> marks = new LinkedHashMap<>();
    List<String> unmarked = new ArrayList<>();
    for (Question question : dossier.questions()) {
      String name = dossier.name(question);
      Optional.ofNullable(answers.get(name))
          .flatMap(answer -> marking.mark(answer, question.basis()))
          .ifPresentOrElse(mark -> marks.put(name, mark), () -> unmarked.add(name));
    }
    boolean evidence = marks.values().stream().anyMatch(mark -> !mark.findings().isEmpty());
    boolean onlyOffences =
        dossier.questions().stream().allMatch(one -> one.basis() == Question.Basis.OFFENCE);
    boolean usable =
        evidence || (onlyOffences && !marks.isEmpty()) || (!whole && json.path("items").isArray());
    String fault =
        "These items have no finding whose quote is in the entry, letter for letter, and used once: "
            + String.join(", ", unmarked)
            + ".";
    return new Draft<>(
        usable ? new Marks(marks, marking.appeals, marking.dropped) : null,
        unmarked.isEmpty() || (usable && !whole) ? List.of() : List.of(fault));
  }

  private void appeal(JsonNode appeal) {
    locate(appeal, anywhere -> true)
        .ifPresent(
            place -> {
              praised.add(place.span());
              appeals.add(finding(appeal, place, "The reviewer reports that it speaks to them."));
            });
  }

  private Optional<Mark> mark(JsonNode answer, Question.Basis basis) {
    List<Review.Finding> findings = new ArrayList<>();
    int total = basis.start;
    for (JsonNode finding : answer.path("findings")) {
      int points = basis.limit((int) finding.path("points").asDouble());
      // "It is absent" settles a feature. It must not leave a quality at half marks.
      boolean absent = basis == Question.Basis.FEATURE && finding.path("points").isNumber();
      if (points == 0 && !absent) {
        continue;
      }
      Optional<Quotes.Place> place =
          locate(finding, found -> points <= 0 || basis.earnsFrom(found))
              .filter(found -> points == 0 || isFirstUse(found, points));
      if (place.isEmpty()) {
        dropped++;
      } else {
        total += points;
        findings.add(
            finding(
                finding,
                place.get(),
                String.format(Locale.ROOT, "%+d%%: %s", points, finding.path("note").asText())));
      }
    }
    return findings.isEmpty() && basis != Question.Basis.OFFENCE
        ? Optional.empty()
        : Optional.of(
            new Mark(
                Math.max(0, Math.min(100, total)) / 100.0,
                answer.path("summary").asText(),
                findings));
  }

  /**
   * A passage earns once and is charged once. What an entry lacks can only be shown by its facts.
   */
  private boolean isFirstUse(Quotes.Place place, int points) {
    RangeSet<Integer> used = points > 0 ? praised : charged;
    boolean first = !used.intersects(place.span());
    used.add(place.span());
    return first || (points < 0 && place.file().equals(Facts.PATH));
  }

  private Optional<Quotes.Place> locate(JsonNode finding, Predicate<Quotes.Place> counts) {
    return quotes.find(
        finding.path("quote").asText(),
        finding.path("file").asText(),
        finding.path("line").asInt(),
        counts);
  }

  private static Review.Finding finding(JsonNode json, Quotes.Place place, String note) {
    return new Review.Finding(json.path("quote").asText(), place.file(), place.line(), note);
  }
}
