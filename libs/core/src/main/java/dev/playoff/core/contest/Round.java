package dev.playoff.core.contest;

import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.verdict.Suite;
import java.time.Duration;
import java.util.List;

/** One step of a contest. The prompt still has its placeholders. */
public record Round(
    String id, String prompt, Duration timeLimit, List<Suite> suites, Rubric rubric) {}
