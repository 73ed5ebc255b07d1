package dev.playoff.app.progress;

import dev.playoff.app.terminal.Console;
import dev.playoff.app.terminal.LiveArea;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.plan.Plan;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows a campaign as it runs. */
public sealed interface Progress extends AutoCloseable permits ProgressTable, ProgressLines {
  /** A live table on a terminal, and plain lines anywhere else. */
  static Progress open(Bucket bucket, Console console) {
    return LiveArea.open()
        .<Progress>map(area -> new ProgressTable(bucket, area))
        .orElseGet(() -> new ProgressLines(bucket, console));
  }

  void show(Plan plan, Optional<URI> scoreboard);

  /** Says what holds the work up, or with null that nothing does any more. */
  void warn(@Nullable String trouble);

  /** The last words of a process that is ending. Any thread may call it. */
  void end(String words);

  @Override
  default void close() throws IOException {}
}
