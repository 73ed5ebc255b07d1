package dev.playoff.core.campaign;

import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Models x contests x repeats, with the prompts and rubrics inside, so that a worker needs no file.
 *
 * @param scripted whether the contestants are scripts, which every screen must then say
 * @param blindReview whether the pages hide the aliases from reviewers
 * @param forbidden words that no export may hold
 * @param notes the organiser's, shown with the standings
 */
public record Campaign(
    String name,
    List<Server> servers,
    List<Model> models,
    List<Contest> contests,
    int repeats,
    Duration coolDown,
    BuildRules builds,
    @Nullable JudgeSettings judge,
    boolean scripted,
    boolean blindReview,
    List<String> forbidden,
    List<String> notes) {

  /** Starts a campaign with the defaults of a campaign file. */
  public static CampaignBuilder named(String name) {
    return new CampaignBuilder(name);
  }

  /** Starts a changed copy. */
  public CampaignBuilder toBuilder() {
    return new CampaignBuilder(this);
  }

  /** Every entry, in running order: one round at a time, and within it one model at a time. */
  public List<EntryId> entries() {
    List<EntryId> entries = new ArrayList<>();
    for (Contest contest : contests) {
      for (Round round : contest.rounds()) {
        for (Model model : models) {
          for (int repeat = 1; repeat <= repeats; repeat++) {
            entries.add(new EntryId(name, contest.id(), round.id(), model.alias(), repeat));
          }
        }
      }
    }
    return entries;
  }

  public Contest contest(EntryId entry) {
    return contests.stream()
        .filter(contest -> contest.id().equals(entry.contest()))
        .findFirst()
        .orElseThrow();
  }

  public Round round(EntryId entry) {
    return contest(entry).round(entry.round());
  }

  public Model model(EntryId entry) {
    return models.stream()
        .filter(model -> model.alias().equals(entry.model()))
        .findFirst()
        .orElseThrow();
  }

  public Server server(EntryId entry) {
    return server(model(entry));
  }

  public Server server(Model model) {
    return servers.stream()
        .filter(server -> server.name().equals(model.server()))
        .findFirst()
        .orElseThrow();
  }

  /** The entry that this one carries forward: the same model and repeat, a round earlier. */
  public Optional<EntryId> previous(EntryId entry) {
    List<Round> rounds = contest(entry).rounds();
    int index = rounds.indexOf(round(entry));
    return index == 0 ? Optional.empty() : Optional.of(entry.inRound(rounds.get(index - 1).id()));
  }
}
