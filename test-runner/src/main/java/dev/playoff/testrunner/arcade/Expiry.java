package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.perception.Countdown;
import dev.playoff.testrunner.recording.Moment;
import java.util.Optional;

/**
 * A continue screen that was left alone.
 *
 * @param countdown its last unbroken fall
 * @param title whether the title came
 * @param end the title, or the screen when the tester gave up
 */
record Expiry(Stop stop, Optional<Countdown> countdown, boolean title, Moment end) {}
