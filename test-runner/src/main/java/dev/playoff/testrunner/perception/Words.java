package dev.playoff.testrunner.perception;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a text on screen means. The wordings are in {@code words.txt}. */
public enum Words {
  START,
  RESTART,
  HOME,
  OVER,
  FINAL,
  OUTCOME,
  PROGRESS,
  PAUSE,
  RESUME,
  SCORE,
  TALLY,
  RECORD,
  LIVES,
  CREDIT,
  CREDITS,
  COIN,
  CONTINUE,
  STAGE,
  ROUND,
  UNTIL,
  SIDE_DOOR,
  SIDEWAYS_ARROWS,
  KEY,
  MOUSE,
  MOVE,
  VIEW,
  COINS,
  ITEM,
  SHIELD,
  METEOR,
  BOSS,
  LEFT,
  RIGHT,
  DOWN,
  ROTATE,
  DROP,
  WAVE,
  LEVEL,
  TOWER,
  BUILD,
  SELL,
  DRAG,
  CALL,
  COUNTDOWN,
  NOT_NOW,
  FOES,
  FIRE;

  private static final Map<Words, Pattern> PATTERNS = load();

  public boolean in(String text) {
    return pattern().matcher(text).find();
  }

  public Pattern pattern() {
    return Objects.requireNonNull(PATTERNS.get(this));
  }

  private static Map<Words, Pattern> load() {
    try {
      return Resources.readLines(
              Resources.getResource(Words.class, "words.txt"), StandardCharsets.UTF_8)
          .stream()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split("\t"))
          .collect(
              Collectors.groupingBy(
                  fields -> valueOf(fields[0]),
                  Collectors.mapping(
                      fields -> fields[1],
                      Collectors.collectingAndThen(
                          Collectors.joining("|"),
                          any -> Pattern.compile(any, Pattern.CASE_INSENSITIVE)))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
