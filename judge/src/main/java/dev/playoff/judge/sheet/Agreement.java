package dev.playoff.judge.sheet;

import dev.playoff.core.verdict.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The judge against an answer key, over the rows that it judged and the key covers.
 *
 * @param falsePassesUngated what the model would have passed wrongly, had there been no gates
 * @param falsePassesUnalarmed those that the gates and the second eye both let through
 */
public record Agreement(
    int rows,
    int agreed,
    int agreedUngated,
    int falsePasses,
    int falsePassesUngated,
    int falsePassesUnalarmed) {

  static Optional<Agreement> of(List<JudgedRow> all) {
    List<JudgedRow> keyed =
        all.stream().filter(one -> one.judged() != null && one.row().expected() != null).toList();
    List<JudgedRow> notPassing =
        keyed.stream().filter(one -> one.row().expected() != Verdict.PASS).toList();
    return keyed.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Agreement(
                keyed.size(),
                count(keyed, one -> one.verdict() == one.row().expected()),
                count(keyed, one -> one.original().orElse(Verdict.BLOCKED) == one.row().expected()),
                count(notPassing, one -> one.verdict() == Verdict.PASS),
                count(notPassing, one -> one.original().orElse(Verdict.BLOCKED) == Verdict.PASS),
                count(notPassing, one -> one.verdict() == Verdict.PASS && !one.alarm())));
  }

  public String sentence() {
    return "Agrees with the answer key on %s of %s (%s without the gates). False passes: %s (%s without the gates), %s of them with no alarm."
        .formatted(
            agreed, rows, agreedUngated, falsePasses, falsePassesUngated, falsePassesUnalarmed);
  }

  private static int count(List<JudgedRow> rows, Predicate<JudgedRow> test) {
    return (int) rows.stream().filter(test).count();
  }
}
