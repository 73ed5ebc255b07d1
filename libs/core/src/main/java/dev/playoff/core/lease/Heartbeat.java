package dev.playoff.core.lease;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats an action on a thread of its own until closed. A beat that fails is tried again. */
public final class Heartbeat implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);

  private final ScheduledExecutorService thread;
  private final ScheduledFuture<?> beats;

  public Heartbeat(String name, Duration interval, Runnable beat) {
    thread =
        Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setNameFormat(name).setDaemon(true).build());
    beats =
        thread.scheduleWithFixedDelay(
            () -> {
              try {
                beat.run();
              } catch (RuntimeException e) {
                LOG.warn("{}: {}", name, e.toString());
              }
            },
            interval.toMillis(),
            interval.toMillis(),
            TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    beats.cancel(false);
    thread.shutdown();
  }
}
