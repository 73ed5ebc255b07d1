package dev.playoff.core.result;

import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What playing an entry showed.
 *
 * @param scenes labelled photos of the game's screens, whichever check they served
 * @param clip a short animation of play, among the playtest's files
 */
public record PlaytestResult(
    Genre genre, List<Check> checks, List<Photo> scenes, @Nullable String clip, double seconds)
    implements Result {}
