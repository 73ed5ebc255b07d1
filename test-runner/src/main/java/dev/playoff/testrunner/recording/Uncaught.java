package dev.playoff.testrunner.recording;

import dev.playoff.core.verdict.Check;

/**
 * An exception or a rejection that the game did not catch.
 *
 * @param tick the end of the stretch of play in which it came; 0 while loading
 * @param unparsed whether a script of the page could not be read at all
 */
public record Uncaught(int tick, Check.Thrown thrown, boolean unparsed) {}
