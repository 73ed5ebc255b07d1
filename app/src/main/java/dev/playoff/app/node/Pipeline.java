package dev.playoff.app.node;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.plan.Plan;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;

/** What a command needs in order to see a campaign through. */
public sealed interface Pipeline extends AutoCloseable permits Node, Onlooker {
  /** Starts the roles, unless {@code playoff serve} already runs them on the same data folder. */
  static Pipeline open(NodeOptions options, String campaign) throws IOException {
    if (!options.working() && options.embeddedBroker()) {
      throw new BadInput(
          "With --roles scoreboard alone nothing would run. Add --kafka and --s3, or leave --roles out.");
    }
    StoreOptions store = options.store();
    Optional<DataFolder.Resident> server =
        store.folder().residents().stream()
            .filter(
                resident -> store.embedded() && resident.working() && resident.campaign() == null)
            .findFirst();
    return server.isPresent()
        ? new Onlooker(store.open(), store.folder(), server.get())
        : new Node(options, campaign);
  }

  Store store();

  /** Throws if a part of this process has failed for good, so that waiting would be in vain. */
  default void requireAlive() {}

  /** Reads where the campaign stands, and sets going whatever is due. */
  Plan advance(Campaign campaign);

  /**
   * After {@code playoff stop}, takes no further build, and says whether the last one has ended.
   */
  boolean stoppedBuilding();

  /** The scoreboard's address, once the process that runs the roles serves it. */
  Optional<URI> scoreboard();

  @Override
  void close() throws IOException;
}
