package dev.playoff.logaggregator.audit;

import com.google.common.base.Ascii;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.result.MetricsResult.NetworkUse;
import dev.playoff.logaggregator.files.EntryFiles;
import dev.playoff.logaggregator.references.Addresses;
import dev.playoff.logaggregator.references.Reference;
import dev.playoff.models.reply.ToolCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists what a build tried to get from the network, and what in its files came from or names it.
 */
public final class Audit {

  private static final int MOST_LINES = 1_000;
  private static final int LONGEST_TEXT = 300;

  private final NetworkAttempts attempts = new NetworkAttempts();
  private final Set<NetworkUse> uses = new LinkedHashSet<>();
  private final Set<NetworkUse> mentions = new LinkedHashSet<>();

  public void add(Exchange exchange, List<ToolCall> calls) {
    String asker = exchange.parentSession() == null ? "" : " (sub-agent)";
    for (ToolCall call : calls) {
      String where = "request " + exchange.number() + asker + ", " + call.name();
      attempts.in(call).forEach(found -> uses.add(line(found.kind(), where, found.text())));
    }
  }

  public void add(EntryFiles files) throws IOException {
    files.libraries().forEach((path, sign) -> uses.add(line("library", path, sign)));
    for (String file : files.own()) {
      Set<String> loaded = new LinkedHashSet<>();
      for (Reference reference : files.references(file)) {
        if (reference.use() == Reference.Use.LOAD && Addresses.isOutside(reference.target())) {
          uses.add(line("load", reference.where(), reference.target()));
          loaded.addAll(Addresses.outsideIn(reference.target()));
        }
      }
      List<String> lines = files.text(file).orElse("").lines().toList();
      for (int index = 0; index < lines.size(); index++) {
        for (String url : Addresses.outsideIn(lines.get(index).replace("&amp;", "&"))) {
          if (!loaded.contains(url)) {
            mentions.add(line("mention", file + ":" + (index + 1), url));
          }
        }
      }
    }
  }

  /** Attempts, libraries and loads; then the addresses that are only named. */
  public List<NetworkUse> lines() {
    List<NetworkUse> all = new ArrayList<>(uses);
    all.addAll(mentions);
    int past = all.size() - MOST_LINES;
    if (past > 0) {
      all.subList(MOST_LINES, all.size()).clear();
      all.add(line("mention", "the rest", past + " more lines are not listed"));
    }
    return all;
  }

  private static NetworkUse line(String kind, String where, String text) {
    return new NetworkUse(
        kind,
        Ascii.truncate(where, LONGEST_TEXT, "..."),
        Ascii.truncate(text, LONGEST_TEXT, "..."));
  }
}
