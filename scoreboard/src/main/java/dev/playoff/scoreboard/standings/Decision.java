package dev.playoff.scoreboard.standings;

import dev.playoff.core.entry.EntryId;
import dev.playoff.core.rubric.Review;
import dev.playoff.scoreboard.score.Adjustment;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a person decided about an entry: either a review or an adjustment. */
public record Decision(
    int format,
    EntryId entry,
    Instant made,
    @Nullable Review review,
    @Nullable Adjustment adjustment) {}
