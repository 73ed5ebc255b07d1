package dev.playoff.judge.photos;

import com.google.common.collect.Sets;
import dev.playoff.core.result.SideFinding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Gathers oddities outside the criteria, and merges those that say much the same. */
final class SideFindings {
  private static final double SAME_WORDS = 0.6;

  private record Merged(String what, Set<String> words, Set<String> photos) {}

  private final List<String> ignored;
  private final List<Merged> found = new ArrayList<>();

  SideFindings(List<String> ignored) {
    this.ignored = ignored.stream().map(phrase -> phrase.toLowerCase(Locale.ROOT)).toList();
  }

  /** Like a verdict, an oddity counts only in a photo that was opened. */
  void add(Batch batch, Testimony testimony) {
    for (Claim.Seen seen : testimony.side()) {
      String plain = seen.what().toLowerCase(Locale.ROOT);
      if (!plain.isEmpty()
          && testimony.opened().contains(seen.photo())
          && ignored.stream().noneMatch(plain::contains)) {
        Set<String> words = new HashSet<>(List.of(plain.split("[^\\p{L}\\p{N}]+")));
        Merged same =
            found.stream()
                .filter(
                    other ->
                        Sets.intersection(words, other.words()).size()
                            >= SAME_WORDS * Sets.union(words, other.words()).size())
                .findFirst()
                .orElse(new Merged(seen.what(), words, new LinkedHashSet<>()));
        if (same.photos().isEmpty()) {
          found.add(same);
        }
        same.photos().add(batch.shot(seen.photo()).orElseThrow().file());
      }
    }
  }

  List<SideFinding> all() {
    return found.stream()
        .map(one -> new SideFinding(one.what(), List.copyOf(one.photos())))
        .toList();
  }
}
