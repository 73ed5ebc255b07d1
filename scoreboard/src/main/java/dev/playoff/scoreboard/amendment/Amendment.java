package dev.playoff.scoreboard.amendment;

import java.time.Instant;

/**
 * A change of one round's rubric after the campaign's start. It applies to every entry.
 *
 * @param from the hash of the rubric before
 * @param to the hash of the rubric after
 */
public record Amendment(
    int format,
    Instant made,
    String contest,
    String round,
    String from,
    String to,
    String reason) {}
