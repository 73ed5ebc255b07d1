package dev.playoff.judge.review;

import dev.playoff.core.rubric.Review;
import dev.playoff.judge.subject.Shot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a reviewer is given, with no name in it.
 *
 * @param task the round's prompt
 * @param failed the checks that have been charged already, one a line
 * @param previous the entry that this one carries forward
 */
public record Dossier(
    String task,
    List<Question> questions,
    List<String> failed,
    List<Shot> photos,
    BlindCopy copy,
    @Nullable BlindCopy previous) {

  /** The questions that the file list alone answers, with no points. */
  List<Question> forfeited() {
    return copy.hasReadme() ? List.of() : questions.stream().filter(Question::needsReadme).toList();
  }

  /** A feature that seems absent may be in the code that there was no room to show. */
  boolean supports(Question question, Review review) {
    return !(copy.cut() && question.basis() == Question.Basis.FEATURE && review.share() == 0);
  }

  Dossier without(List<Question> settled) {
    List<Question> open = questions.stream().filter(one -> !settled.contains(one)).toList();
    return new Dossier(task, open, failed, photos, copy, previous);
  }

  List<Source> sources() {
    List<Source> sources = new ArrayList<>(List.of(Facts.of(copy)));
    sources.addAll(copy.sources());
    if (previous != null) {
      sources.add(Facts.changes(previous, copy));
    }
    return sources;
  }

  /** What every part of a review begins with. */
  String briefing() {
    StringBuilder text =
        new StringBuilder("# The task that the entry was given\n").append(task.strip());
    text.append("\n\n# Failed checks, already charged\n")
        .append(failed.isEmpty() ? "None." : String.join("\n", failed));
    text.append("\n\n# Items\n");
    for (Question question : questions) {
      text.append(
          name(question)
              + " (starts at "
              + question.basis().start
              + "): "
              + question.text()
              + "\n");
    }
    return text.toString();
  }

  String name(Question question) {
    return "R" + (questions.indexOf(question) + 1);
  }
}
