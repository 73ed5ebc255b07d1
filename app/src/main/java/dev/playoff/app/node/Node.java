package dev.playoff.app.node;

import com.google.common.io.Closer;
import dev.playoff.app.node.DataFolder.Resident;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.lease.HostLock;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.worker.Broker;
import dev.playoff.core.worker.JobQueue;
import dev.playoff.core.worker.Sweep;
import dev.playoff.core.worker.Topics;
import dev.playoff.core.worker.Worker;
import dev.playoff.embedded.EmbeddedKafka;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One process's share of the pipeline: its store, its broker and the roles that it runs. */
public final class Node implements Pipeline {
  private static final Logger LOG = LoggerFactory.getLogger(Node.class);

  private static final Duration REST = Duration.ofSeconds(2);

  /** A plan, and the worker's count of changes before it was read. */
  private record Look(Plan plan, long changes, Instant stale) {}

  private final NodeOptions options;
  private final DataFolder data;
  private final Resident resident;
  private final Pulse pulse;
  private final Closer closer = Closer.create();
  private final Store store;
  private final Sweep sweep;
  private final Meters meters = new Meters();
  private final Worker worker;
  private final Crew crew;
  private @Nullable Look last;
  private volatile boolean signalled;
  private final CompletableFuture<URI> web;

  /**
   * @param campaign the one campaign that the process runs, or null to serve all
   */
  public Node(NodeOptions options, @Nullable String campaign) throws IOException {
    options.validate();
    this.options = options;
    data = options.store().folder();
    resident = Resident.self(campaign, options.working());
    pulse = options.store().embedded() && options.working() ? ownTheBucket() : Pulse.SHARED;
    HostLock presence = data.moveIn(resident);
    closer.register(presence::close);
    Path home = data.home(resident);

    CompletableFuture<Broker> starting =
        CompletableFuture.supplyAsync(
            () -> broker(home), task -> new Thread(task, "kafka").start());
    store = options.store().open();
    closer.register(store::close);
    Broker broker = result(starting);
    Topics topics = new Topics(broker);
    closer.register(topics::close);
    topics.requireShareGroups();
    JobQueue queue = new JobQueue(broker, topics);
    closer.register(queue::close);

    if (options.roles().contains(Role.AGENT_RUNNER)) {
      GpuMeters.register();
    }
    sweep = new Sweep(queue, pulse);
    worker = new Worker(store.bucket(), queue, pulse, home.resolve("attempts"));
    crew = new Crew(options, broker, topics, worker, new Leases(store.bucket(), pulse), meters);
    closer.register(crew::close);
    UsualPort usual = new UsualPort(data.root());
    closer.register(usual::close);
    web =
        QuarkusHost.start(
                options,
                options.port().orElseGet(() -> usual.on(options.host())),
                broker,
                topics,
                new Beans.Parts(store.bucket(), worker, pulse, meters),
                campaign == null ? null : data.log())
            .thenApply(address -> announced(address, usual));
    Runtime.getRuntime().addShutdownHook(new Thread(this::closeOnSignal, "shutdown"));
  }

  @Override
  public void requireAlive() {
    if (web.isDone()) {
      result(web);
    }
  }

  @Override
  public Store store() {
    return store;
  }

  @Override
  public Plan advance(Campaign campaign) {

    long changes = worker.changes();
    // A build runs for minutes with nothing new to find.
    if (last != null
        && last.plan().campaign().equals(campaign)
        && last.changes() == changes
        && Instant.now().isBefore(last.stale())) {
      return last.plan();
    }
    Plan plan = Plan.read(store.bucket(), campaign, pulse);
    last = plan.finished() ? null : new Look(plan, changes, Instant.now().plus(REST));
    meters.observe(store.bucket(), plan);
    if (!plan.finished() && (options.working() || !options.embeddedBroker())) {
      crew.serve(campaign);
      if (resident.campaign() != null) {
        crew.spreadPlaytests(plan);
      }
      sweep.over(plan);
    }
    return plan;
  }

  public boolean servesScoreboard() {
    return options.roles().contains(Role.SCOREBOARD);
  }

  /** The address of the scoreboard, metrics and health checks, once they are up. */
  public URI web() {
    return result(web);
  }

  @Override
  public Optional<URI> scoreboard() {
    return data.scoreboard(resident);
  }

  @Override
  public boolean stoppedBuilding() {
    return data.askedToStop(resident) && crew.drainBuilds();
  }

  /** Hands back the jobs in hand. The built-in broker needs no shutdown, as it keeps nothing. */
  @Override
  public void close() {
    closeParts();
    // The process is about to end, and what the closing parts made the command throw means nothing.
    while (signalled) {
      LockSupport.park();
    }
  }

  private void closeOnSignal() {
    signalled = true;
    closeParts();
  }

  private synchronized void closeParts() {
    try {
      closer.close();
    } catch (IOException | RuntimeException e) {
      LOG.warn("Did not shut down cleanly", e);
    }
  }

  private URI announced(URI address, UsualPort usual) {
    try {
      if (servesScoreboard()) {
        usual.remember(address.getPort());
        data.announceScoreboard(resident, address);
      }
      return address;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Pulse ownTheBucket() throws IOException {
    HostLock lock = data.takeOver();
    closer.register(lock::close);
    // Listings give times to the second.
    return new Pulse(Pulse.SHARED.beat(), Instant.now().truncatedTo(ChronoUnit.SECONDS));
  }

  private Broker broker(Path home) {
    try {
      return options.embeddedBroker()
          ? new Broker(new EmbeddedKafka(home.resolve("kafka")).bootstrap(), Map.of())
          : options.outsideBroker();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static <T> T result(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
