package dev.playoff.judge.worker;

import static java.util.Objects.requireNonNull;

import dev.playoff.core.blind.Redaction;
import dev.playoff.core.blind.Signature;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Step;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.verdict.Verdicts;
import dev.playoff.core.worker.Attempt;
import dev.playoff.judge.photos.Troubles;
import dev.playoff.judge.review.BlindCopy;
import dev.playoff.judge.review.Dossier;
import dev.playoff.judge.review.Question;
import dev.playoff.judge.subject.Shot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts together what the reviewers of an entry get. Everything in it passes through redaction. */
final class Handover {
  private static final int MOST_PHOTOS = 6;

  private final Attempt attempt;
  private final PlaytestResult playtest;
  private final Redaction redaction;

  Handover(Attempt attempt, PlaytestResult playtest) {
    this.attempt = attempt;
    this.playtest = playtest;
    redaction = new Redaction(attempt.campaign().models());
  }

  Dossier dossier(List<PhotoVerdict> seen, PlaytestPhotos photos, Troubles troubles)
      throws IOException {
    EntryId entry = attempt.entry();
    Round round = attempt.campaign().round(entry);
    List<Check> checks = new ArrayList<>(playtest.checks());
    checks.addAll(
        attempt.results().get(new Job(entry, Step.METRICS), MetricsResult.class).result().checks());
    Set<String> settled =
        seen.stream()
            .filter(
                one ->
                    !one.alarm()
                        && (one.verdict() == Verdict.PASS || one.verdict() == Verdict.FAIL))
            .map(PhotoVerdict::subject)
            .collect(Collectors.toSet());
    Verdicts verdicts = new Verdicts(checks);
    BlindCopy copy = copy(entry);
    Optional<EntryId> previous = attempt.campaign().previous(entry).filter(this::isBuilt);
    Folder files = Folder.at(folder(entry), attempt.results().build(entry).result().snapshot());
    List<Shot> scenes =
        new Signature(attempt.campaign(), entry).mayBeIn(files)
            ? photos.blindScenes()
            : photos.scenes();
    boolean withheld = scenes.isEmpty() && !playtest.scenes().isEmpty();
    if (withheld) {
      troubles.note(
          "Reviewers got no photos, since the game could show its author's name and no redacted copy was played."
              + " The items that need them stay open.");
    }
    if (copy.unread() > 0) {
      troubles.note(
          "Files not shown to the reviewers (packages, compiled code, or past 2 MiB of text): "
              + copy.unread()
              + ".");
    }
    return new Dossier(
        redaction.apply(round.prompt()),
        round.rubric().items().stream()
            .filter(item -> item.review() != null && isOpen(item, verdicts, settled))
            .filter(item -> !withheld || item.observable() || item.scenes().isEmpty())
            .map(
                item ->
                    Question.of(
                        round.rubric(), item, redaction.apply(requireNonNull(item.review()))))
            .toList(),
        Stream.concat(checks.stream(), charged(seen))
            .filter(check -> check.verdict() == Verdict.FAIL)
            .map(check -> check.id() + ": " + Json.write(redaction.apply(check.reason())))
            .toList(),
        scenes.stream().limit(MOST_PHOTOS).toList(),
        copy,
        previous.isPresent() ? copy(previous.get()) : null);
  }

  /** A photo verdict that would make the game dead waits for a person, as an alarm does. */
  private static Stream<Check> charged(List<PhotoVerdict> seen) {
    return seen.stream()
        .filter(one -> !one.alarm())
        .map(one -> Check.of(one.subject(), one.verdict(), one.reason()))
        .filter(check -> !new Verdicts(List.of(check)).dead());
  }

  /** Imported entries need not begin with the first round. */
  private boolean isBuilt(EntryId entry) {
    return attempt.results().find(new Job(entry, Step.BUILD), BuildResult.class).isPresent();
  }

  /** An item that playing or a photo can settle is read only where they did not. */
  private static boolean isOpen(Item item, Verdicts verdicts, Set<String> settled) {
    if (item.checks().isEmpty()) {
      return !settled.contains(item.id());
    }
    return item.checks().stream()
        .anyMatch(
            id ->
                verdicts.find(id).map(Check::hiddenBy).isPresent()
                    || (verdicts.of(id) == Verdict.BLOCKED
                        && !settled.contains(id)
                        && !settled.contains(item.id())));
  }

  private BlindCopy copy(EntryId entry) throws IOException {
    attempt.results().unpackSnapshot(entry, folder(entry));
    return BlindCopy.read(
        folder(entry), attempt.results().build(entry).result().snapshot(), redaction);
  }

  private Path folder(EntryId entry) {
    return attempt.folder().resolve("round-" + entry.round());
  }
}
