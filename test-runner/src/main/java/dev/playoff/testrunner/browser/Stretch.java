package dev.playoff.testrunner.browser;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Viewport;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The page script's report of some ticks.
 *
 * @param tick the last one that it ran
 * @param leaving whether the page has begun to reload or to go elsewhere
 */
record Stretch(int tick, boolean leaving, List<Notice> notices, List<Look> looks) {
  /** One look at the screen; with no marks where nothing has changed since the last. */
  record Look(
      int tick,
      int loops,
      boolean same,
      @Nullable Viewport viewport,
      @JsonDeserialize(contentUsing = MarkReader.class) List<Mark> marks) {}

  /** Marks come by the hundred thousand, so each is a bare row of values. */
  static final class MarkReader extends JsonDeserializer<Mark> {
    private static final Mark.Kind[] KINDS = Mark.Kind.values();

    @Override
    public Mark deserialize(JsonParser row, DeserializationContext context) throws IOException {
      Mark mark =
          new Mark(
              KINDS[row.nextIntValue(0)],
              new Box(
                  row.nextIntValue(0),
                  row.nextIntValue(0),
                  row.nextIntValue(0),
                  row.nextIntValue(0)),
              row.nextIntValue(0),
              row.nextIntValue(0),
              row.nextIntValue(0),
              row.nextIntValue(0),
              row.nextIntValue(0),
              row.nextIntValue(0),
              row.nextTextValue());
      row.nextToken();
      return mark;
    }
  }
}
