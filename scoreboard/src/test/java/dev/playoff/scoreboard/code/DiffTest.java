package dev.playoff.scoreboard.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.playoff.core.entry.Folder;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiffTest {
  @Test
  void showsEachChangeWithThreeLinesAroundIt() {
    String before =
        IntStream.rangeClosed(1, 20)
            .mapToObj(line -> "line " + line + "\n")
            .collect(Collectors.joining());
    List<Listing> changes =
        Diff.between(
            folder(Map.of("a.js", before, "same.js", "x")),
            folder(Map.of("a.js", before.replace("line 10\n", "ten\n"), "same.js", "x")));
    assertThat(changes).hasSize(1);
    assertThat(changes.get(0).lines())
        .extracting(line -> line.kind() + " " + line.number())
        .containsExactly(
            "gap 0",
            "same 7",
            "same 8",
            "same 9",
            "removed 10",
            "added 10",
            "same 11",
            "same 12",
            "same 13",
            "gap 0");
  }

  @Test
  void whatWentComesBeforeWhatCame() {
    assertThat(
            Diff.between(
                    folder(Map.of("a.js", "same\nold\n")), folder(Map.of("a.js", "same\nnew\n")))
                .get(0)
                .lines())
        .extracting(Listing.Line::kind)
        .containsExactly("same", "removed", "added");
  }

  @Test
  void namesFilesThatCameWentOrAreTooLarge() {
    List<Listing> changes =
        Diff.between(
            folder(Map.of("old.js", "x")),
            folder(Map.of("ship.png", "\0", "huge.js", "\n".repeat(Listing.MOST_LINES + 1))));
    assertThat(changes)
        .extracting(listing -> listing.path() + " " + listing.state().word())
        .containsExactlyInAnyOrder("old.js removed", "ship.png added", "huge.js too-large");
  }

  private static Folder folder(Map<String, String> texts) {
    return new Folder(Maps.transformValues(texts, text -> () -> text.getBytes(UTF_8)));
  }
}
