package dev.playoff.core.result;

import dev.playoff.core.verdict.Check;
import java.util.List;

/**
 * What the recording and the files say of a build.
 *
 * @param checks the {@code files.*} checks, which need neither a browser nor a model
 */
public record MetricsResult(Metrics metrics, List<NetworkUse> audit, List<Check> checks)
    implements Result {
  /**
   * One line of the audit.
   *
   * @param kind of a tool call: {@code download}, {@code install}, {@code git}, {@code web} or
   *     {@code script}; of a file: {@code library}, {@code load} or {@code mention}
   * @param where a file and line, or a request and tool
   */
  public record NetworkUse(String kind, String where, String text) {}
}
