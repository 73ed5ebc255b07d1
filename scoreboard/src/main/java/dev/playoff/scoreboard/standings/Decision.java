package dev.playoff.scoreboard.standings;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.rubric.Review;
import dev.playoff.scoreboard.score.Adjustment;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a person decided about an entry: either a review or an adjustment.
 *
 * @param browser the hash of a secret that the reviewer's browser keeps, since anyone can type a
 *     name
 */
public record Decision(
    int format,
    EntryId entry,
    Instant made,
    @Nullable Review review,
    @Nullable Adjustment adjustment,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String browser) {}
