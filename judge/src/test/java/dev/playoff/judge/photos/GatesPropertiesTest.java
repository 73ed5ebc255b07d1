package dev.playoff.judge.photos;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Sets;
import dev.playoff.core.document.Json;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.result.Stamp;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import dev.playoff.models.chat.Stamped;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class GatesPropertiesTest {
  private static final Stamp STAMP = new Stamp("eye", null, "0", "0", false);
  private static final List<Shot> SHOTS =
      IntStream.range(1, 4).mapToObj(GatesPropertiesTest::shot).toList();
  private static final Subject SHOWS =
      new Subject("shows", "A sword is shown", "", "", false, SHOTS.subList(2, 3));
  private static final Subject ACTION =
      new Subject("action", "The shop opens", "", "", true, SHOTS.subList(0, 2));
  // C1 has P1 from before and P2 from after. C2 has P3. With no labels, nothing can be borrowed.
  private static final Batch BATCH = Batch.of(List.of(ACTION, SHOWS), List.of(), Map.of());

  @StatisticsReport(onFailureOnly = true)
  @Property(seed = "8", tries = 5000)
  void noReplyRaisesAVerdictPastAGate(
      @ForAll("answers") List<ObjectNode> answers,
      @ForAll("opened") Set<String> opened,
      @ForAll boolean passedControl) {
    JsonNode reply =
        Json.MAPPER.valueToTree(Map.of("checks", answers, "opened", List.of("P1", "P2", "P3")));
    Testimony testimony =
        requireNonNullElse(
            Testimony.read(reply, BATCH, opened).value(),
            new Testimony(Map.of(), List.of(), List.of()));
    Gates gates =
        new Gates(
            BATCH,
            new Stamped<>(testimony, STAMP),
            Optional.of("control").filter(why -> passedControl),
            false);
    for (Subject subject : BATCH.subjects()) {
      PhotoVerdict result = gates.apply(subject);
      Statistics.label(subject.id()).collect(result.verdict());
      if (result.verdict() == Verdict.BLOCKED) {
        continue;
      }
      List<ObjectNode> own =
          answers.stream()
              .filter(one -> one.path("id").asText().equals(BATCH.name(subject)))
              .toList();
      assertThat(passedControl).isFalse();
      assertThat(result.gates()).isEmpty();
      assertThat(own).isNotEmpty();
      for (ObjectNode answer : own) {
        List<String> cited = answer.findValuesAsText("photo");
        assertThat(answer.path("verdict").asText()).isEqualTo(result.verdict().name());
        assertThat(cited)
            .isNotEmpty()
            .isSubsetOf(opened)
            .isSubsetOf(subject.action() ? List.of("P1", "P2") : List.of("P3"));
        if (result.verdict() == Verdict.PASS) {
          assertThat(answer.path("confirmed").asInt()).isEqualTo(2);
          assertThat(cited).contains(subject.action() ? "P2" : "P3");
        }
      }
    }
    // The property would also hold of gates that let nothing through.
    for (Subject subject : BATCH.subjects()) {
      Statistics.label(subject.id())
          .coverage(coverage -> coverage.check(Verdict.PASS).count(count -> count > 0));
    }
  }

  @Provide
  Arbitrary<Set<String>> opened() {
    return Arbitraries.of(Sets.powerSet(Set.of("P1", "P2", "P3"))).filter(some -> some.size() > 1);
  }

  @Provide
  Arbitrary<List<ObjectNode>> answers() {
    Arbitrary<Object> cited =
        Arbitraries.of("P1", "P2", "P3", "P4")
            .map(photo -> Map.of("photo", photo, "what", "it"))
            .list()
            .ofMinSize(1)
            .ofMaxSize(2)
            .asGeneric();
    Arbitrary<Object> seen =
        Arbitraries.oneOf(
            cited,
            cited,
            cited,
            Arbitraries.<Object>of("P1", 7, List.of(), List.of("P2"), Map.of(), true));
    return Combinators.combine(
            Arbitraries.of("C1", "C2"),
            Arbitraries.oneOf(
                Arbitraries.<Object>just("PASS"),
                Arbitraries.<Object>of("FAIL", "NA", "BLOCKED", "PASS?", true, List.of("PASS"))),
            seen,
            Arbitraries.of(1, 2))
        .as(
            (id, verdict, sights, confirmed) ->
                Json.MAPPER.<ObjectNode>valueToTree(
                    Map.of(
                        "id",
                        id,
                        "verdict",
                        verdict,
                        "seen",
                        sights,
                        "confirmed",
                        confirmed,
                        "of",
                        2,
                        "reason",
                        "so",
                        "kind",
                        "shows",
                        "gates",
                        List.of())))
        .list()
        .ofMinSize(1)
        .ofMaxSize(2);
  }

  private static Shot shot(int width) {
    return new Shot(
        width + ".png",
        Picture.of(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB)),
        Photo.Role.SHOWS);
  }
}
