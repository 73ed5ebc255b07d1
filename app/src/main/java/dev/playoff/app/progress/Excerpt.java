package dev.playoff.app.progress;

import dev.playoff.core.entry.EntryId;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.Step;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The entries that a window has room for, round by round, of the rounds with a job running or due.
 *
 * @param leftOut how many more entries those rounds have
 */
record Excerpt(List<List<EntryId>> rounds, int leftOut) {
  /** An empty line and a header. */
  private static final int LINES_A_ROUND = 2;

  /**
   * Keeps first what is running, then what is still to come. One line is spared to count the rest.
   */
  static Excerpt of(Plan plan, int lines) {
    List<EntryId> inHand = inHand(plan);
    Set<EntryId> kept = new HashSet<>();
    Set<String> begun = new HashSet<>();
    for (EntryId entry :
        inHand.stream().sorted(Comparator.comparing(one -> urgency(plan, one))).toList()) {
      begun.add(roundOf(entry));
      if (kept.size() + 1 + begun.size() * LINES_A_ROUND >= lines) {
        break;
      }
      kept.add(entry);
    }
    return new Excerpt(
        List.copyOf(
            inHand.stream()
                .filter(kept::contains)
                .collect(
                    Collectors.groupingBy(
                        Excerpt::roundOf, LinkedHashMap::new, Collectors.toList()))
                .values()),
        inHand.size() - kept.size());
  }

  static String roundOf(EntryId entry) {
    return entry.contest() + " " + entry.round();
  }

  /** With nothing running or due, it is the last round. */
  private static List<EntryId> inHand(Plan plan) {
    List<EntryId> entries = plan.campaign().entries();
    Set<String> active =
        Stream.concat(
                plan.jobs().stream().filter(job -> plan.state(job) == State.RUNNING),
                plan.due().stream())
            .map(job -> roundOf(job.entry()))
            .collect(Collectors.toSet());
    Set<String> rounds =
        active.isEmpty() ? Set.of(roundOf(entries.get(entries.size() - 1))) : active;
    return entries.stream().filter(entry -> rounds.contains(roundOf(entry))).toList();
  }

  private static int urgency(Plan plan, EntryId entry) {
    List<State> states =
        Stream.of(Step.values())
            .map(step -> plan.state(plan.ledger().current(entry, step)))
            .toList();
    return states.contains(State.RUNNING) ? 0 : states.stream().allMatch(State::ended) ? 2 : 1;
  }
}
