package dev.playoff.app.logs;

import dev.playoff.app.node.Store;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Metrics;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the gateway recorded in a campaign, to hold against a server's log. */
final class CampaignFigures {
  private CampaignFigures() {}

  /** The metrics of each model's entries, by the model's id on its server. */
  static Map<String, List<Metrics>> read(StoreOptions options, String name) throws IOException {
    try (Store store = options.open()) {
      Campaign campaign = store.campaign(name);
      Results results = new Results(store.bucket());
      Map<String, List<Metrics>> byModel = new HashMap<>();
      for (EntryId entry : campaign.entries()) {
        results
            .find(new Job(entry, Step.METRICS), MetricsResult.class)
            .ifPresent(
                stored ->
                    byModel
                        .computeIfAbsent(campaign.model(entry).id(), id -> new ArrayList<>())
                        .add(stored.result().metrics()));
      }
      return byModel;
    }
  }
}
