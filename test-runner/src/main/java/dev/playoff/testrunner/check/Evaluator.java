package dev.playoff.testrunner.check;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.scenario.Game;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Decides the checks in order, and charges each defect once. */
public final class Evaluator {

  private Evaluator() {}

  /** The findings by check id. What a rule needs must come before it. */
  public static Map<String, Finding> evaluate(List<Rule> rules, Game game) {
    Map<String, Finding> findings = new LinkedHashMap<>();
    for (Rule rule : rules) {
      findings.put(
          rule.id(),
          culprit(rule.needs(), findings)
              .map(Finding::hiddenBy)
              .orElseGet(() -> judge(rule, game)));
    }
    for (Rule rule : rules) {
      findings.computeIfPresent(
          rule.id(),
          (id, finding) ->
              finding.verdict() == Verdict.FAIL || finding.verdict() == Verdict.BLOCKED
                  ? culprit(rule.excuses(), findings)
                      .filter(other -> !other.equals(id))
                      .map(Finding::hiddenBy)
                      .orElse(finding)
                  : finding);
    }
    return findings;
  }

  private static Optional<String> culprit(List<String> ids, Map<String, Finding> findings) {
    return ids.stream()
        .flatMap(
            id ->
                Optional.ofNullable(findings.get(id))
                    .flatMap(finding -> finding.culprit(id))
                    .stream())
        .findFirst();
  }

  private static Finding judge(Rule rule, Game game) {
    try {
      return rule.judge().apply(game);
    } catch (CannotTell e) {
      return Finding.blocked("%s", String.valueOf(e.getMessage()));
    } catch (OurFailure | UncheckedIOException mayPass) {
      throw mayPass;
    } catch (RuntimeException fault) {
      // It would come again in every attempt, and cost the entry all its other verdicts.
      LoggerFactory.getLogger(Evaluator.class)
          .warn("Cannot decide {} for {}", rule.id(), game.files().folder(), fault);
      return Finding.blocked("A fault in the tester left this undecided (%s).", fault);
    }
  }
}
