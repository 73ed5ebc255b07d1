package dev.playoff.scoreboard.imports;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts a campaign to the models and rounds that have entries, since nothing else will be built. */
final class Roster {
  private Roster() {}

  /**
   * @param stored the campaign as the bucket has it, whose models and rounds stay; or none
   */
  static Campaign of(Campaign written, Optional<Campaign> stored, Collection<EntryId> found) {
    List<EntryId> entries = new ArrayList<>(stored.map(Campaign::entries).orElse(List.of()));
    entries.addAll(found);
    Map<String, Model> models = new LinkedHashMap<>();
    Map<String, Server> servers =
        new LinkedHashMap<>(Map.of(Server.IMPORTED.name(), Server.IMPORTED));
    for (Campaign campaign : Stream.concat(stored.stream(), Stream.of(written)).toList()) {
      campaign.models().forEach(model -> models.put(key(model.alias()), model));
      campaign.servers().forEach(server -> servers.put(server.name(), server));
    }
    for (EntryId entry : entries) {
      String alias = entry.model();
      Model model =
          models.computeIfAbsent(
              key(alias), name -> new Model(alias, alias, Server.IMPORTED.name(), null));
      if (!model.alias().equals(alias)) {
        throw new BadInput(
            "'%s' and '%s' differ only in letter case. Spell them alike, or list the model in the campaign."
                .formatted(model.alias(), alias));
      }
    }
    models
        .keySet()
        .retainAll(entries.stream().map(entry -> key(entry.model())).collect(Collectors.toSet()));
    servers
        .keySet()
        .retainAll(models.values().stream().map(Model::server).collect(Collectors.toSet()));

    return written.toBuilder()
        .roster(servers.values(), models.values())
        .contests(contests(written, entries))
        .repeats(entries.stream().mapToInt(EntryId::repeat).max().orElse(1))
        .build();
  }

  private static List<Contest> contests(Campaign written, List<EntryId> entries) {
    Set<List<String>> used =
        entries.stream()
            .map(entry -> List.of(entry.contest(), entry.round()))
            .collect(Collectors.toSet());
    List<Contest> contests = new ArrayList<>();
    for (Contest contest : written.contests()) {
      List<Round> rounds =
          contest.rounds().stream()
              .filter(round -> used.contains(List.of(contest.id(), round.id())))
              .toList();
      if (!rounds.isEmpty()) {
        contests.add(new Contest(contest.id(), contest.genre(), rounds));
      }
    }
    return contests;
  }

  private static String key(String alias) {
    return alias.toLowerCase(Locale.ROOT);
  }
}
