package dev.playoff.core.blind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.entry.EntryId;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlindTest {
  private static final Redaction REDACTION =
      new Redaction(
          List.of(
              new Model("ace", "acme/Zephyr-2.5-Coder-7B.gguf", "here", null),
              new Model("하늘", "game-master:latest", "here", null)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          by Zephyr 2.5 coder 7b!      | by REDACTED!
          zephyr_2_5_coder_7b.js       | REDACTED.js
          Zephyr-3 of ACME             | REDACTED of REDACTED
          madeByAce, ace_game, ACE     | madeByREDACTED, REDACTED_game, REDACTED
          하늘이 만든 GameMaster         | REDACTED이 만든 REDACTED
          Written by Claude Opus 4.1   | Written by REDACTED
          space, replace, aces, game   | space, replace, aces, game
          fonts.googleapis.com, glmesh | fonts.googleapis.com, glmesh
          """)
  void namesGoAndOrdinaryWordsStay(String text, String redacted) {
    assertThat(REDACTION.apply(text)).isEqualTo(redacted);
    assertThat(REDACTION.finds(text)).isEqualTo(!text.equals(redacted));
  }

  @Test
  void firstWordOfANameBreaksNoCode() {
    Redaction redaction =
        new Redaction(
            List.of(
                new Model("one", "Meta-Llama-3-8B", "here", null),
                new Model("two", "Ring-mini-2.0", "here", null),
                new Model("three", "Ling-lite", "here", null),
                new Model("seed", "Seed-OSS-36B", "here", null)));
    String code = "<meta charset=utf-8> import.meta; ring.toString(); nextSibling; seeded";
    assertThat(redaction.apply(code)).isEqualTo(code);
    assertThat(redaction.apply("Meta-Llama, Ring mini, byLing, Seed"))
        .isEqualTo("REDACTED, REDACTED, byREDACTED, REDACTED");
  }

  @Test
  void lettersAreReshuffledEachRoundAndCannotBeGuessedFromTheCampaign() {
    Campaign campaign =
        Campaign.named("october")
            .models(
                URI.create("http://localhost"),
                IntStream.range(0, 28).mapToObj(number -> "m" + number).toArray(String[]::new))
            .contest(Contests.load("shooter", Path.of("."), "en"))
            .build();
    BiFunction<String, String, List<String>> order =
        (seed, round) ->
            new Letters(campaign, seed)
                .ofRound("shooter", round).values().stream().map(EntryId::model).toList();
    assertThat(order.apply("one", "v1"))
        .isEqualTo(order.apply("one", "v1"))
        .isNotEqualTo(order.apply("one", "v2"))
        .isNotEqualTo(order.apply("two", "v1"));
    assertThat(new Letters(campaign, "one").ofRound("shooter", "v1").keySet())
        .startsWith("A", "B")
        .endsWith("Z", "AA", "AB");
  }
}
