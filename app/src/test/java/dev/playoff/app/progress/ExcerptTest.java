package dev.playoff.app.progress;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.playoff.app.node.Store;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ExcerptTest {
  @TempDir Path folder;

  @Test
  void runningEntryStaysInAWindowThatIsTooSmallForAll() throws IOException {
    Campaign campaign =
        Campaign.named("c")
            .models(URI.create("http://127.0.0.1:1"), "a", "b", "c", "d", "e")
            .contest(Contests.load("quick", folder, "en"))
            .build();
    try (Store store = CommandLine.populateCommand(new StoreOptions(), "--data=" + folder).open()) {
      Job last = new Job(campaign.entries().get(4), Step.BUILD);
      store.bucket().write(Mark.RUNNING.key(last, 1), new Note("building", Instant.now(), null));
      Plan plan = Plan.read(store.bucket(), campaign, Pulse.SHARED);

      Excerpt small = Excerpt.of(plan, 5);
      assertThat(Iterables.getOnlyElement(small.rounds()))
          .extracting(EntryId::model)
          .containsExactly("a", "e");
      assertThat(small.leftOut()).isEqualTo(3);
      assertThat(Excerpt.of(plan, 8)).isEqualTo(new Excerpt(List.of(campaign.entries()), 0));
    }
  }
}
