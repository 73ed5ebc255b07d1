package dev.playoff.scoreboard.board;

import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The boards of all campaigns, and when each is read. A message brings a result at once. What sends
 * no message is found by listing the campaign again, in the background, while people look at it.
 */
public final class Boards implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Boards.class);
  private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(2);
  private static final int PAUSE_PER_LISTING = 10;
  private static final Duration STALE = Duration.ofSeconds(30);
  private static final int QUICKLY_LISTED = 300;
  private static final int LONGEST_WAIT_SECONDS = 5;
  private static final int SAVE_SECONDS = 20;

  private final Bucket bucket;
  private final Pulse pulse;
  private final Campaigns campaigns;
  private final Consumer<String> changed;
  private final Map<String, Kept> boards = new ConcurrentHashMap<>();
  private final Set<EntryId> touched = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService news =
      Executors.newSingleThreadScheduledExecutor(threads("scoreboard-news"));
  private final ExecutorService listings =
      Executors.newCachedThreadPool(threads("scoreboard-listing"));

  /**
   * @param changed is told the name of each campaign whose view has become another
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The task logs its own failures.
  public Boards(Bucket bucket, Pulse pulse, Consumer<String> changed) {
    this.bucket = bucket;
    this.pulse = pulse;
    this.changed = changed;
    campaigns = new Campaigns(bucket);
    news.scheduleWithFixedDelay(
        () -> listings.execute(logged(this::save)), SAVE_SECONDS, SAVE_SECONDS, TimeUnit.SECONDS);
  }

  public List<Campaign> campaigns() {
    return campaigns.names().stream().flatMap(name -> campaigns.find(name).stream()).toList();
  }

  /** A small campaign's board is up to date; a large one's may still be catching up. */
  public Optional<Board> find(String name) {
    return open(name).map(Kept::visit);
  }

  /** A board that holds all that the bucket does now, however long that takes. */
  public Board readInFull(String name) {
    Kept kept = open(name).orElseThrow();
    kept.board.reconcile();
    kept.freeze();
    return kept.board;
  }

  /** Takes note that an attempt at a job has ended, and returns at once. */
  public void ended(Job job) {
    if (touched.add(job.entry())) {
      news.execute(logged(this::readNews));
    }
  }

  @Override
  public void close() {
    news.shutdownNow();
    listings.shutdownNow();
  }

  private void readNews() {
    List<EntryId> entries = List.copyOf(touched);
    entries.forEach(touched::remove);
    entries.stream()
        .collect(Collectors.groupingBy(EntryId::campaign))
        .forEach((name, some) -> open(name).ifPresent(kept -> kept.board.refresh(some)));
  }

  private void save() {
    boards.values().forEach(kept -> kept.board.save());
  }

  private Optional<Kept> open(String name) {
    if (!boards.containsKey(name)
        && !(EntryId.NAME.matcher(name).matches() && campaigns.find(name).isPresent())) {
      return Optional.empty();
    }
    return Optional.of(
        boards.computeIfAbsent(
            name,
            absent ->
                new Kept(
                    new Board(
                        bucket,
                        pulse,
                        () -> campaigns.find(name).orElseThrow(),
                        () -> changed.accept(name)))));
  }

  private Runnable logged(Runnable work) {
    return () -> {
      try {
        work.run();
      } catch (RuntimeException e) {
        if (!news.isShutdown()) {
          LOG.warn("The scoreboard could not read the bucket, and will try again", e);
        }
      }
    };
  }

  private static ThreadFactory threads(String name) {
    return new ThreadFactoryBuilder().setNameFormat(name).setDaemon(true).build();
  }

  /** A board, and the times of its listings. */
  private final class Kept {
    private final Board board;
    private CompletableFuture<Void> listing = CompletableFuture.completedFuture(null);
    private volatile Instant due = Instant.EPOCH;

    Kept(Board board) {
      this.board = board;
    }

    Board visit() {
      boolean stale = due.isBefore(Instant.now().minus(STALE));
      CompletableFuture<Void> running = listIfDue();
      if (stale && board.size() <= QUICKLY_LISTED) {
        running.copy().completeOnTimeout(null, LONGEST_WAIT_SECONDS, TimeUnit.SECONDS).join();
      }
      return board;
    }

    /** Keeps the board as it is, so that an export is of one moment. */
    void freeze() {
      due = Instant.MAX;
    }

    private synchronized CompletableFuture<Void> listIfDue() {
      if (listing.isDone() && due.isBefore(Instant.now())) {
        listing = CompletableFuture.runAsync(this::list, listings);
      }
      return listing;
    }

    private void list() {
      Instant start = Instant.now();
      logged(board::reconcile).run();
      Instant end = Instant.now();
      due =
          end.plus(
              Comparators.max(
                  SHORTEST_PAUSE, Duration.between(start, end).multipliedBy(PAUSE_PER_LISTING)));
    }
  }
}
