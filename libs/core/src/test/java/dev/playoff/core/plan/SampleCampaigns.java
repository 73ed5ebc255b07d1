package dev.playoff.core.plan;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.verdict.Genre;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Campaigns whose rounds ask for nothing, for tests of the order of work. */
public final class SampleCampaigns {
  private SampleCampaigns() {}

  public static Campaign of(List<String> models, List<String> rounds) {
    Rubric rubric = Contests.load("quick", Path.of("."), "en").rounds().get(0).rubric();
    Contest contest =
        new Contest(
            "game",
            Genre.ANY,
            rounds.stream()
                .map(id -> new Round(id, "Build.", Duration.ofMinutes(1), List.of(), rubric))
                .toList());
    return Campaign.named("sample")
        .models(URI.create("http://127.0.0.1:1"), models.toArray(String[]::new))
        .contest(contest)
        .build();
  }
}
