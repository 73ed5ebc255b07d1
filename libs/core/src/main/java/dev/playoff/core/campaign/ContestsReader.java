package dev.playoff.core.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.YamlPlace;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.Suggestion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads the contests that a campaign file names, with its choice of rounds and its time limit. */
final class ContestsReader {
  private final CampaignKeys keys;
  private final YamlPlace top;
  private final Path folder;

  /**
   * @param folder where a relative path starts
   */
  ContestsReader(CampaignKeys keys, YamlPlace top, Path folder) {
    this.keys = keys;
    this.top = top;
    this.folder = folder;
  }

  List<Contest> contests() {
    top.at("contests")
        .require(
            !keys.contests().isEmpty(),
            "'contests' needs a folder, or one of: " + String.join(", ", Contests.BUNDLED) + ".");
    top.at("time-limit")
        .require(
            keys.timeLimit() == null || !keys.timeLimit().isZero(), "'time-limit' cannot be 0.");
    List<Contest> contests = new ArrayList<>();
    for (String name : keys.contests()) {
      YamlPlace place = top.at("contests/" + contests.size());
      Contest contest = load(name, place);
      place.require(
          contests.stream().noneMatch(other -> other.id().equalsIgnoreCase(contest.id())),
          "the contest '" + contest.id() + "' is listed twice.");
      contests.add(contest);
    }
    List<String> known =
        contests.stream().flatMap(one -> one.rounds().stream()).map(Round::id).distinct().toList();
    for (String round : keys.rounds()) {
      if (known.stream().noneMatch(round::equalsIgnoreCase)) {
        throw top.at("rounds")
            .error("no contest has a round '" + round + "'. " + Suggestion.among(round, known));
      }
    }
    return contests.stream().map(this::withChosenRounds).toList();
  }

  private Contest load(String name, YamlPlace place) {
    try {
      return Contests.load(name, folder, requireNonNullElse(keys.language(), "en"));
    } catch (BadInput e) {
      throw place.error(String.valueOf(e.getMessage()));
    }
  }

  private Contest withChosenRounds(Contest contest) {
    List<Round> rounds =
        contest.rounds().stream()
            .filter(
                round ->
                    keys.rounds().isEmpty()
                        || keys.rounds().stream().anyMatch(round.id()::equalsIgnoreCase))
            .map(
                round ->
                    new Round(
                        round.id(),
                        round.prompt(),
                        requireNonNullElse(keys.timeLimit(), round.timeLimit()),
                        round.suites(),
                        round.rubric(),
                        round.checks()))
            .toList();
    top.at("rounds").require(!rounds.isEmpty(), "'" + contest.id() + "' has none of these rounds.");
    return new Contest(contest.id(), contest.genre(), rounds);
  }
}
