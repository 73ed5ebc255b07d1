package dev.playoff.logaggregator.serverlog;

import dev.playoff.logaggregator.metrics.Tally;
import dev.playoff.logaggregator.serverlog.Instance.Identity;
import dev.playoff.models.reply.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads one log, and gives each line to the model instance that wrote it. */
final class LogReader {

  private static final List<String> MARKS = Stream.of(Event.values()).map(Event::mark).toList();

  private record Writer(String process, String port) {}

  private final Window window;
  private final Map<Writer, Instance> running = new HashMap<>();
  private final Map<Identity, Tally> ended = new HashMap<>();
  private final Set<Identity> named = new HashSet<>();
  private boolean recognised;
  private boolean announcesLoads;

  LogReader(Window window) {
    this.window = window;
  }

  Map<Identity, Tally> read(InputStream input) throws IOException {
    MarkedLines.read(
        input,
        MARKS,
        text -> {
          LogLine line = LogLine.parse(text);
          if (line != null) {
            recognised = true;
            add(line);
          }
        });
    running.values().forEach(this::end);
    return ended;
  }

  /** Whether any line was llama-server's. */
  boolean recognised() {
    return recognised;
  }

  /** The ports that a router's lines gave a name. */
  Set<Identity> named() {
    return named;
  }

  private void add(LogLine line) {
    boolean fromRouter = line.event() == Event.SPAWN || line.event() == Event.PROXY;
    Writer writer = new Writer(line.process(), fromRouter ? line.value(2) : line.port());
    Instance instance =
        running.computeIfAbsent(writer, key -> new Instance(new Identity(key.port(), null, null)));
    switch (line.event()) {
      case SPAWN, PROXY -> name(writer, instance, line);
      case LOAD, OLD_LOAD -> load(writer, instance, line);
      case CONTEXT -> instance.contextSize(Long.parseLong(line.value(1)));
      case TIMING_HEADER -> instance.beginTimings(line.value(1));
      case TIMING -> time(instance, line);
      case RELEASE, OLD_RELEASE ->
          instance.release(
              line.task(), Long.parseLong(line.value(2)), "1t".contains(line.value(3)));
      case ERROR -> {
        if (Reply.tellsOfOverflow(line.value(1)) && window.holds(line)) {
          instance.tally().addOverflow();
        }
      }
    }
  }

  private void time(Instance instance, LogLine line) {
    // The library prints lines of the same form, with the totals of its whole run.
    if (line.prefix().contains("llama_perf") || line.prefix().contains("llama_print_timings")) {
      return;
    }
    // The oldest and the newest builds name the task on each line, and the others once above them.
    if (line.prefix().endsWith("generation ") || line.prefix().contains("| task ")) {
      instance.beginTimings(line.task());
    }
    if (line.prefix().endsWith("prompt ")) {
      instance.prompt(Long.parseLong(line.value(2)));
    } else if (window.holds(line)) {
      instance.complete(Long.parseLong(line.value(2)), Double.parseDouble(line.value(1)));
    }
  }

  private void name(Writer writer, Instance instance, LogLine line) {
    String name = line.value(1);
    Identity known = instance.identity();
    if (line.event() == Event.SPAWN || (known.name() != null && !known.name().equals(name))) {
      restart(writer, instance, new Identity(writer.port(), name, null));
    } else {
      instance.identify(new Identity(writer.port(), name, known.file()));
    }
    named.add(new Identity(writer.port(), name, null));
  }

  private void load(Writer writer, Instance instance, LogLine line) {
    announcesLoads |= line.event() == Event.LOAD;
    // Where the server announces its loads, the loader's own lines repeat them or are a draft's.
    if (line.event() == Event.OLD_LOAD && announcesLoads) {
      return;
    }
    Identity known = instance.identity();
    // A child that wakes from sleep loads the same file again, and keeps its name.
    boolean same = known.file() == null || known.file().equals(line.value(1));
    Instance loaded =
        restart(
            writer,
            instance,
            new Identity(writer.port(), same ? known.name() : null, line.value(1)));
    if (window.isOpen()) {
      loaded.want();
    }
  }

  private Instance restart(Writer writer, Instance before, Identity identity) {
    end(before);
    Instance after = new Instance(identity);
    running.put(writer, after);
    return after;
  }

  private void end(Instance instance) {
    if (instance.appears()) {
      ended.computeIfAbsent(instance.identity(), key -> new Tally()).addAll(instance.tally());
    }
  }
}
