package dev.playoff.core.campaign;

import dev.playoff.core.contest.Contest;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a campaign together. Whatever is not set has its default. */
public final class CampaignBuilder {
  private final String name;
  private final Set<Server> servers = new LinkedHashSet<>();
  private final List<Model> models = new ArrayList<>();
  private final List<Contest> contests = new ArrayList<>();
  private int repeats = 1;
  private Duration coolDown = Duration.ofSeconds(60);
  private BuildRules builds = BuildRules.DEFAULT;
  private @Nullable JudgeSettings judge;
  private boolean scripted;
  private boolean blindReview;
  private List<String> forbidden = List.of();
  private List<String> notes = List.of();

  CampaignBuilder(String name) {
    this.name = name;
  }

  CampaignBuilder(Campaign from) {
    name = from.name();
    roster(from.servers(), from.models()).contests(from.contests());
    repeats = from.repeats();
    coolDown = from.coolDown();
    builds = from.builds();
    judge = from.judge();
    scripted = from.scripted();
    blindReview = from.blindReview();
    forbidden = from.forbidden();
    notes = from.notes();
  }

  /** Replaces the servers and the models. */
  public CampaignBuilder roster(Collection<Server> servers, Collection<Model> models) {
    this.servers.clear();
    this.servers.addAll(servers);
    this.models.clear();
    this.models.addAll(models);
    return this;
  }

  /** Replaces the contests. */
  public CampaignBuilder contests(List<Contest> contests) {
    this.contests.clear();
    this.contests.addAll(contests);
    return this;
  }

  /** Adds models by their ids on the server at an address. */
  public CampaignBuilder models(URI address, String... ids) {
    Server server = Server.at(address);
    for (String id : ids) {
      model(server, new Model(Aliases.of(id, models), id, server.name(), null));
    }
    return this;
  }

  public CampaignBuilder model(Server server, Model model) {
    servers.add(server);
    models.add(model);
    return this;
  }

  public CampaignBuilder contest(Contest contest) {
    contests.add(contest);
    return this;
  }

  public CampaignBuilder repeats(int repeats) {
    this.repeats = repeats;
    return this;
  }

  public CampaignBuilder coolDown(Duration coolDown) {
    this.coolDown = coolDown;
    return this;
  }

  public CampaignBuilder builds(BuildRules builds) {
    this.builds = builds;
    return this;
  }

  public CampaignBuilder judge(@Nullable JudgeSettings judge) {
    this.judge = judge;
    return this;
  }

  /** Marks the contestants as scripts. */
  public CampaignBuilder scripted() {
    scripted = true;
    return this;
  }

  public CampaignBuilder blindReview(boolean blindReview) {
    this.blindReview = blindReview;
    return this;
  }

  public CampaignBuilder forbidden(List<String> forbidden) {
    this.forbidden = List.copyOf(forbidden);
    return this;
  }

  public CampaignBuilder notes(List<String> notes) {
    this.notes = List.copyOf(notes);
    return this;
  }

  public Campaign build() {
    return new Campaign(
        name,
        List.copyOf(servers),
        List.copyOf(models),
        List.copyOf(contests),
        repeats,
        coolDown,
        builds,
        judge,
        scripted,
        blindReview,
        forbidden,
        notes);
  }
}
