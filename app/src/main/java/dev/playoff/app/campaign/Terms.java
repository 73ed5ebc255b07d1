package dev.playoff.app.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.document.Json;
import dev.playoff.scoreboard.amendment.Amendments;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Reads and saves a campaign whose rubrics may have changed since it started. */
final class Terms {
  @Option(
      names = "--amend",
      paramLabel = "REASON",
      description = "Why a rubric has changed since the start. It then applies to every entry.")
  private @Nullable String reason;

  /** The variables choose the judge where the file does not. */
  static Campaign withJudge(Campaign campaign) {
    return with(
        campaign, "judge", JudgeSettings.orFromEnvironment(campaign.judge(), System.getenv()));
  }

  static Campaign with(Campaign campaign, String field, @Nullable Object value) {
    ObjectNode tree = Json.MAPPER.valueToTree(campaign);
    return Json.read(Json.write(tree.putPOJO(field, value)).getBytes(UTF_8), Campaign.class);
  }

  @Nullable String reason() {
    return reason;
  }

  void save(Bucket bucket, Campaign campaign) {
    new Amendments(bucket).accept(campaign, reason);
    new Campaigns(bucket).save(campaign);
  }
}
