package dev.playoff.scoreboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.scoreboard.Store;
import dev.playoff.scoreboard.score.Game;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a scoreboard makes of the summaries that it finds at its start. */
class SummariesTest {

  @RegisterExtension static final Store STORE = new Store();

  @Test
  void savedOnesGiveTheSameStandingsAndDamagedOnesAreRebuilt() {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("october", 1, "alpha", "bravo"));
    seed.enter(seed.id("v1", "alpha"), Seed.files(), Game.flawless())
        .enter(seed.id("v1", "bravo"), Seed.files(), Game.dead());
    JsonNode before = standingsAfterAStart("october");

    assertThat(before.get("entries").findValuesAsText("total")).containsExactly("335", "90");
    assertThat(standingsAfterAStart("october")).isEqualTo(before);
    STORE.bucket().put(saved("october").get(0), new byte[] {1, 2, 3});
    assertThat(standingsAfterAStart("october")).isEqualTo(before);
  }

  @Test
  void thoseThatOtherScoringCodeSavedAreDropped() {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("upgraded", 1, "alpha"));
    seed.enter(seed.id("v1", "alpha"), Seed.files(), Game.flawless());
    STORE.bucket().put("scoreboard/summaries/upgraded/older.json.gz", new byte[1]);

    standingsAfterAStart("upgraded");

    assertThat(saved("upgraded"))
        .singleElement()
        .asString()
        .matches(".*/\\p{XDigit}{32}\\.json\\.gz");
  }

  private static JsonNode standingsAfterAStart(String campaign) {
    try (Served site = Served.scoreboard(STORE.bucket(), null)) {
      site.boards().readInFull(campaign);
      return site.json("api/" + campaign + "/standings.json");
    }
  }

  private static List<String> saved(String campaign) {
    return Lists.transform(
        STORE.bucket().list("scoreboard/summaries/" + campaign + "/"), Bucket.Listed::key);
  }
}
