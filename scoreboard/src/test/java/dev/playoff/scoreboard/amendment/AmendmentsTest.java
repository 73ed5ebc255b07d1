package dev.playoff.scoreboard.amendment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.verdict.Genre;
import dev.playoff.scoreboard.Store;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AmendmentsTest {
  @RegisterExtension static final Store STORE = new Store();
  private static final Round V1 = Contests.load("shooter", Path.of("."), "en").round("v1");
  private static final Round V2 = Contests.load("shooter", Path.of("."), "en").round("v2");

  private final Amendments amendments = new Amendments(STORE.bucket());
  private final Campaigns campaigns = new Campaigns(STORE.bucket());

  @Test
  void onlyARoundThatHasNotStartedMayChangeItsPrompt() {
    start(campaign("prompts", V1, V2));
    amendments.accept(campaign("prompts", V1, reworded(V2)), null);
    assertThatThrownBy(() -> amendments.accept(campaign("prompts", reworded(V1), V2), "A reason."))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("shooter v1 has started, so its prompt cannot change.");
    assertThat(amendments.of("prompts")).isEmpty();
  }

  @Test
  void droppingARoundForAWhileDoesNotFreeItsPrompt() {
    start(campaign("dropped", V1, V2));
    campaigns.save(campaign("dropped", V2));
    assertThatThrownBy(() -> amendments.accept(campaign("dropped", reworded(V1), V2), null))
        .isInstanceOf(BadInput.class);
  }

  @Test
  void changedRubricNeedsAReasonAndIsRecordedOnce() {
    start(campaign("rubrics", V1));
    Round stricter =
        new Round(
            "v1",
            V1.prompt(),
            V1.timeLimit(),
            V1.suites(),
            new Rubric(V1.rubric().areas(), 50, 600));
    Campaign amended = campaign("rubrics", stricter);
    assertThatThrownBy(() -> amendments.accept(amended, null)).hasMessageContaining("--amend");

    amendments.accept(amended, "Reading proved too kind.");
    amendments.accept(amended, "The same again, after a crash.");
    campaigns.save(amended);
    amendments.accept(amended, null);
    assertThat(amendments.of("rubrics"))
        .extracting(amendment -> List.of(amendment.reason(), amendment.from(), amendment.to()))
        .containsExactly(
            List.of("Reading proved too kind.", Hashes.rubric(V1), Hashes.rubric(stricter)));
    assertThat(Hashes.rubric(stricter)).isNotEqualTo(Hashes.rubric(V1));
  }

  private void start(Campaign campaign) {
    amendments.accept(campaign, null);
    campaigns.save(campaign);
    Job first = new Job(campaign.entries().get(0), Step.BUILD);
    STORE.bucket().write(Mark.RUNNING.key(first, 1), new Note("building", Instant.now(), null));
  }

  private static Round reworded(Round round) {
    return new Round(
        round.id(), round.prompt() + "Please.", round.timeLimit(), round.suites(), round.rubric());
  }

  private static Campaign campaign(String name, Round... rounds) {
    return Campaign.named(name)
        .models(URI.create("http://localhost:8080"), "a")
        .contest(new Contest("shooter", Genre.SHOOTER, List.of(rounds)))
        .build();
  }
}
