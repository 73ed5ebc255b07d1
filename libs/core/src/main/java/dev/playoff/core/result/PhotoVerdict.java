package dev.playoff.core.result;

import dev.playoff.core.verdict.Verdict;
import java.util.List;

/**
 * The photo judge's answer, after the gates.
 *
 * @param subject the id of a blocked check, or of an item that has a photo criterion
 * @param photos the cited files of the playtest
 * @param gates those that lowered the model's verdict
 * @param alarm whether the second eye disagrees, which leaves the points open for a person
 */
public record PhotoVerdict(
    String subject,
    Verdict verdict,
    String reason,
    List<String> photos,
    List<String> gates,
    boolean alarm,
    String model) {}
