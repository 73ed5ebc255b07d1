package dev.playoff.judge.review;

import dev.playoff.core.blind.Disagreement;
import dev.playoff.core.result.Stamp;
import dev.playoff.core.rubric.Review;
import dev.playoff.judge.photos.Troubles;
import dev.playoff.models.chat.Consultant;
import dev.playoff.models.chat.Panel;
import dev.playoff.models.chat.Stamped;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Has each reviewer mark an entry. An item that gets no evidence gets no review, and stays open.
 */
public final class BlindReview {
  /** The reviews, and the text in the entry that tried to sway them. */
  public record Outcome(List<Review> reviews, List<Review.Finding> appeals, List<Stamp> stamps) {}

  private final Panel panel;
  private final Troubles troubles;

  public BlindReview(Panel panel, Troubles troubles) {
    this.panel = panel;
    this.troubles = troubles;
  }

  /** Throws a {@link ChatFailure} if a reviewer cannot be reached or read. */
  public Outcome review(Dossier whole) {
    List<Question> forfeited = whole.forfeited();
    Dossier dossier = whole.without(forfeited);
    List<Review> reviews = new ArrayList<>();
    Set<Review.Finding> appeals = new LinkedHashSet<>(dossier.copy().appeals());
    Set<Stamp> stamps = new LinkedHashSet<>();
    Set<String> names = new HashSet<>();
    List<Source> sources = dossier.sources();
    for (Consultant model :
        dossier.questions().isEmpty() ? List.<Consultant>of() : panel.reviewers()) {
      List<Stamped<Marking.Marks>> parts = new Reviewer(model, dossier, troubles).read(sources);
      String name =
          parts.stream()
              .map(part -> part.stamp().model())
              .distinct()
              .collect(Collectors.joining(" and "));
      List<Marking.Marks> marks = parts.stream().map(Stamped::value).toList();
      // Two reviewers who both fell back on one model are one opinion.
      if (parts.stream().allMatch(part -> part.stamp().fallback()) && names.contains(name)) {
        continue;
      }
      names.add(name);
      parts.forEach(part -> stamps.add(part.stamp()));
      marks.forEach(part -> appeals.addAll(part.appeals()));
      List<Review> own =
          dossier.questions().stream()
              .flatMap(
                  question ->
                      combine(dossier, question, name, marks)
                          .filter(review -> dossier.supports(question, review))
                          .stream())
              .toList();
      reviews.addAll(own);
      remark(name, marks, dossier.questions().size() - own.size());
    }
    for (Disagreement found : Disagreement.among(reviews)) {
      troubles.note(
          "Reviewers disagree on %s: %s gives %s%%, %s gives %s%%."
              .formatted(
                  found.item(),
                  found.lowest().reviewer(),
                  Math.round(found.lowest().share() * 100),
                  found.highest().reviewer(),
                  Math.round(found.highest().share() * 100)));
    }
    forfeited.forEach(question -> reviews.add(noReadme(question)));
    return new Outcome(reviews, List.copyOf(appeals), List.copyOf(stamps));
  }

  private static Review noReadme(Question question) {
    Review.Finding list = new Review.Finding(Facts.FILES, Facts.PATH, 1, "None is a README.");
    return new Review(question.item(), "Playoff", true, 0, "There is no README.", List.of(list));
  }

  private static Optional<Review> combine(
      Dossier dossier, Question question, String reviewer, List<Marking.Marks> parts) {
    List<Marking.Mark> marks =
        parts.stream()
            .flatMap(part -> Stream.ofNullable(part.marks().get(dossier.name(question))))
            .toList();
    return marks.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Review(
                question.item(),
                reviewer,
                true,
                question
                    .basis()
                    .combine(marks.stream().mapToDouble(Marking.Mark::share).summaryStatistics()),
                marks.stream()
                    .map(Marking.Mark::summary)
                    .distinct()
                    .collect(Collectors.joining(" ")),
                marks.stream().flatMap(mark -> mark.findings().stream()).toList()));
  }

  private void remark(String name, List<Marking.Marks> parts, int unmarked) {
    int dropped = parts.stream().mapToInt(Marking.Marks::dropped).sum();
    if (parts.size() > 1) {
      troubles.note(
          name
              + " read the entry in "
              + parts.size()
              + " parts, since its context is too small for the whole.");
    }
    if (dropped > 0) {
      troubles.note(
          "Findings of "
              + name
              + " dropped, since the quote is nowhere, cannot earn or was used twice: "
              + dropped
              + ".");
    }
    if (unmarked > 0) {
      troubles.note(
          "Items for which " + name + " gave no evidence, and so no review: " + unmarked + ".");
    }
  }
}
