package dev.playoff.app.node;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;

/** Follows a campaign that another process on the same data folder carries out. */
record Onlooker(Store store, DataFolder data, DataFolder.Resident server) implements Pipeline {
  @Override
  public Plan advance(Campaign campaign) {
    return Plan.read(store.bucket(), campaign, Pulse.SHARED);
  }

  @Override
  public boolean stoppedBuilding() {
    return !data.alive(server);
  }

  @Override
  public Optional<URI> scoreboard() {
    return data.scoreboard(server);
  }

  @Override
  public void close() throws IOException {
    store.close();
  }
}
