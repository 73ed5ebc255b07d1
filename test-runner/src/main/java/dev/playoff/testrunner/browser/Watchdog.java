package dev.playoff.testrunner.browser;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.testrunner.recording.Notice;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Ends a browser whose page does not answer. It counts the page's CPU time and not the time on the
 * wall, so that a busy machine fails nobody.
 */
final class Watchdog implements AutoCloseable {
  private static final long PATROL_MILLIS = 250;
  private static final long MOST_MEMORY = 1536L << 20;
  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(5);
  private static final ScheduledExecutorService PATROLS =
      Executors.newSingleThreadScheduledExecutor(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("browser-watchdog").build());

  private final ProcessHandle sandbox;
  private final ScheduledFuture<?> patrol;
  private volatile @Nullable Call call;
  private volatile @Nullable RuntimeException cause;
  private @Nullable Duration spentAtEnd;
  private @Nullable Call watched;
  private Duration spentBefore = Duration.ZERO;

  private record Call(Instant began, Duration allowed) {}

  Watchdog(ProcessHandle sandbox) {
    this.sandbox = sandbox;
    patrol =
        PATROLS.scheduleWithFixedDelay(
            this::inspect, PATROL_MILLIS, PATROL_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Makes a call to the browser, in which the page may use this much CPU time. */
  <T> T guard(Duration allowed, Supplier<T> work) {
    call = new Call(Instant.now(), allowed);
    try {
      return work.get();
    } finally {
      call = null;
    }
  }

  boolean isGuarding() {
    return call != null;
  }

  /** Why we ended the browser, if we did. */
  Optional<RuntimeException> cause() {
    return Optional.ofNullable(cause);
  }

  synchronized void end(RuntimeException why) {
    if (cause == null) {
      cause = why;
    }
    close();
  }

  /** The CPU time of all the browser's processes. No parent learns it, since they die unreaped. */
  synchronized Duration spent() {
    return spentAtEnd != null ? spentAtEnd : Usage.of(sandbox.descendants()).cpu();
  }

  private void inspect() {
    Call current = call;
    if (current == null) {
      return;
    }
    Duration waited = Duration.between(current.began(), Instant.now());
    if (waited.toMillis() < PATROL_MILLIS) {
      return;
    }
    Usage pages = Usage.of(sandbox.descendants()).ofRenderers();
    Duration spent = pages.cpu();
    if (!current.equals(watched)) {
      watched = current;
      spentBefore = spent;
    }
    if (pages.residentBytes() > MOST_MEMORY) {
      end(new Breakdown(Notice.Kind.CRASHED, "runs out of memory"));
    } else if (spent.minus(spentBefore).compareTo(current.allowed()) > 0) {
      end(new Breakdown(Notice.Kind.HUNG, "hangs"));
    } else if (waited.compareTo(LONGEST_SILENCE) > 0) {
      end(new OurFailure("The browser stopped answering, though the game was not busy."));
    }
  }

  @Override
  public synchronized void close() {
    spentAtEnd = spent();
    patrol.cancel(false);
    sandbox.destroyForcibly();
  }
}
