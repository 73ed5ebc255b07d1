package dev.playoff.testrunner.recording;

import java.util.List;

/**
 * What was on screen after a tick.
 *
 * @param marks in the order of painting
 * @param loops how many timers and frame requests the game had waiting
 */
public record Frame(int tick, List<Mark> marks, int loops) {}
