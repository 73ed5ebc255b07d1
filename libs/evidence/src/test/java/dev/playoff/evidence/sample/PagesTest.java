package dev.playoff.evidence.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.core.contest.Contests;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.evidence.Labels;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.evidence.Links;
import dev.playoff.evidence.Pages;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PagesTest {
  @Test
  void failureShowsAllOfItsEvidence() {
    assertThat(render(failure("left"), Language.EN))
        .contains("FAIL", "reason left", "step left", "value left", "2 of 3 worked", "Before")
        .contains("src=\"game/left.jpg\"", "message left", "left.js:12", "Left and Right keys");
  }

  @Test
  void textFromAGameStaysText() {
    assertThat(render(failure("\"><script>{label:pass}"), Language.EN))
        .doesNotContain("<script", "PASS<")
        .contains("reason &quot;&gt;&lt;script&gt;{label:pass}");
  }

  @Test
  void verdictWithNoEvidenceHasNoEmptyHeadings() {
    assertThat(render(Check.of("own.check", Verdict.BLOCKED, "Could not tell."), Language.EN))
        .contains("Could not tell.")
        .doesNotContain("<h4>", "Passes when", "<img");
  }

  @Test
  void koreanPageUsesItsOwnLabelsAndTheSharedOnes() {
    assertThat(render(failure("left"), Language.KO))
        .contains("lang=\"ko\"", "<title>보기", "실패", "3개 중 2개");
  }

  @Test
  void fileNameNeverBecomesAnotherAddress() {
    assertThat(Links.to("javascript:go()")).isEqualTo("javascript%3Ago%28%29");
    assertThat(Links.to("//host/a b#가.png")).isEqualTo("host/a%20b%23%EA%B0%80.png");
  }

  private static Check failure(String text) {
    return new Check(
        "desktop.keys",
        Verdict.FAIL,
        "reason " + text,
        Map.of("key " + text, "value " + text),
        List.of("step " + text),
        List.of(new Photo(text + ".jpg", "play", Photo.Role.BEFORE, "caption " + text)),
        new Check.Part(2, 3),
        text,
        new Check.Thrown("message " + text, text + ".js", 12));
  }

  private static String render(Check check, Language language) {
    return new Pages(PagesTest.class, language).render("sample", Map.of("check", check));
  }

  @Test
  void everyCriterionAndBundledRubricHasItsKorean() {
    Labels korean = new Labels(PagesTest.class, Language.KO);
    Stream<String> rubrics =
        Contests.BUNDLED.stream()
            .flatMap(name -> Contests.load(name, Path.of("."), "en").rounds().stream())
            .flatMap(round -> round.rubric().items().stream())
            .flatMap(item -> Stream.of(item.title(), item.photo(), item.review()))
            .filter(Objects::nonNull);
    assertThat(
            Stream.concat(rubrics, Catalogue.all().stream().map(Catalogue.Definition::criterion))
                .filter(text -> korean.translate(text).equals(text)))
        .as("missing from rubrics_ko.tsv")
        .isEmpty();
    assertThat(render(failure("left"), Language.KO)).contains("방향키를 누르면");
  }
}
