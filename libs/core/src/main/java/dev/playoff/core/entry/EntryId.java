package dev.playoff.core.entry;

import java.util.List;
import java.util.regex.Pattern;

/**
 * One model's work in one round and repeat.
 *
 * @param model the model's alias
 */
public record EntryId(String campaign, String contest, String round, String model, int repeat) {
  /** What a campaign, contest, round or alias may be called: each is a part of a key and a path. */
  public static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,63}");

  public EntryId {
    for (String name : List.of(campaign, contest, round, model)) {
      if (!NAME.matcher(name).matches()) {
        throw new IllegalArgumentException("Not a name: " + name);
      }
    }
  }

  public EntryId inRound(String other) {
    return new EntryId(campaign, contest, other, model, repeat);
  }

  /** The entry's place within its campaign, such as {@code shooter/v1/gemma/1}. */
  public String path() {
    return String.join("/", contest, round, model, Integer.toString(repeat));
  }
}
