package dev.playoff.judge.photos;

import static java.util.Objects.requireNonNull;

import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.result.Stamp;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import dev.playoff.judge.subject.Wording;
import dev.playoff.models.chat.ChatFailure;
import dev.playoff.models.chat.Stamped;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The fourth step. A claim counts only as far as code can confirm it; else it is blocked. */
final class Gates {
  private final Batch batch;
  private final Stamped<Testimony> testimony;
  private final Optional<String> failedControl;
  private final boolean contest;

  /**
   * @param contest whether the photos are our own, so that a gap in them is no fault of the game
   */
  Gates(
      Batch batch, Stamped<Testimony> testimony, Optional<String> failedControl, boolean contest) {
    this.batch = batch;
    this.testimony = testimony;
    this.failedControl = failedControl;
    this.contest = contest;
  }

  /** The verdict of a check whose conversation failed. */
  static PhotoVerdict unanswered(Subject subject, ChatFailure failure, String model) {
    String gate = failure.kind() == ChatFailure.Kind.MALFORMED ? "G2" : "G1";
    return new PhotoVerdict(
        subject.id(), Verdict.BLOCKED, failure.why(), List.of(), List.of(gate), false, model);
  }

  PhotoVerdict apply(Subject subject) {
    Stamp stamp = testimony.stamp();
    Claim claim = testimony.value().claims().get(batch.name(subject));
    if (claim == null) {
      return unanswered(
          subject,
          new ChatFailure(ChatFailure.Kind.NO_ANSWER, "The model did not answer this check."),
          stamp.model());
    }
    Map<String, String> closed = closed(subject, claim);
    Verdict verdict = closed.isEmpty() ? requireNonNull(claim.verdict()) : Verdict.BLOCKED;
    String reason = closed.isEmpty() ? claim.reason() : String.join(" ", closed.values());
    if (contest && verdict == Verdict.NA) {
      verdict = Verdict.BLOCKED;
      reason = "The playtest did not set this up. " + reason;
    }
    List<PhotoVerdict.Sight> sights =
        claim.seen().stream().flatMap(seen -> sight(subject, seen).stream()).toList();
    return new PhotoVerdict(
        subject.id(),
        verdict,
        reason,
        sights.stream().map(PhotoVerdict.Sight::photo).distinct().toList(),
        List.copyOf(closed.keySet()),
        false,
        stamp.model(),
        new PhotoVerdict.Reading(claim.verdict(), claim.reason(), sights, stamp),
        null);
  }

  /** The gates that stop a claim, and why. */
  private Map<String, String> closed(Subject subject, Claim claim) {
    Map<String, String> closed = new TreeMap<>();
    String fault = claim.fault();
    if (fault != null) {
      closed.put("G2", "The answer was malformed. " + fault);
    }
    if (claim.verdict() == null || claim.verdict() == Verdict.BLOCKED) {
      return closed;
    }
    Set<Picture> cited = new HashSet<>();
    for (Claim.Seen seen : claim.seen()) {
      Optional<Picture> picture =
          batch.shot(seen.photo()).map(Shot::picture).filter(found -> batch.mayUse(subject, found));
      if (picture.isEmpty()) {
        closed.put("G3", "It cites a photo that does not exist for this check.");
      } else if (!testimony.value().opened().contains(seen.photo())) {
        closed.put("G4", "It cites a photo that it never opened.");
      }
      picture.ifPresent(cited::add);
    }
    if (subject.action()) {
      missingResult(subject, claim, cited).ifPresent(why -> closed.put("G5", why));
    }
    failedControl.ifPresent(why -> closed.put("G6", why));
    return closed;
  }

  private Optional<String> missingResult(Subject subject, Claim claim, Set<Picture> cited) {
    boolean passed = claim.verdict() == Verdict.PASS;
    if (!passed && !(contest && claim.verdict() == Verdict.FAIL)) {
      return Optional.empty();
    }
    // An action that changed nothing can fail, though it cannot pass.
    if (Collections.disjoint(
        cited, passed ? subject.results() : subject.pictures(Photo.Role.AFTER))) {
      return Optional.of("It cites no photo of the action's result.");
    }
    return passed && Wording.isMotion(subject.criterion()) && cited.size() < 2
        ? Optional.of("A change needs two photos that differ, and it cites one.")
        : Optional.empty();
  }

  private Optional<PhotoVerdict.Sight> sight(Subject subject, Claim.Seen seen) {
    return batch
        .shot(seen.photo())
        .map(
            offered -> {
              Optional<Shot> own =
                  subject.shots().stream()
                      .filter(shot -> shot.picture().equals(offered.picture()))
                      .findFirst();
              return new PhotoVerdict.Sight(own.orElse(offered).file(), seen.what(), own.isEmpty());
            });
  }
}
