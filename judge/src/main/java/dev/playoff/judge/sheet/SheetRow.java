package dev.playoff.judge.sheet;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.subject.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One check of a sheet.
 *
 * @param cells as they were written
 * @param runner the runner's own verdict; anything undecided is {@code BLOCKED}
 * @param target whether it goes to the judge
 * @param expected the answer key's verdict
 */
public record SheetRow(
    List<String> cells,
    Subject subject,
    Verdict runner,
    boolean target,
    @Nullable Verdict expected,
    List<String> warnings) {

  public String id() {
    return subject.id();
  }
}
