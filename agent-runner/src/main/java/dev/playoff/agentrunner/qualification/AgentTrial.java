package dev.playoff.agentrunner.qualification;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.playoff.agentrunner.agent.AgentRun;
import dev.playoff.agentrunner.agent.Workspace;
import dev.playoff.core.campaign.BuildRules;
import dev.playoff.core.document.Durations;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.models.server.Context;
import dev.playoff.sandbox.Bubblewrap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** opencode runs a small task to its end, and leaves a file with some text in it. */
record AgentTrial(String prompt, Duration timeLimit, String file, @Nullable String contains)
    implements Trial {
  AgentTrial {
    checkArgument(!timeLimit.isZero(), "'time-limit' cannot be 0.");
  }

  @Override
  public Measurement measure(Candidate candidate) throws IOException, InterruptedException {
    Bubblewrap.probe();
    Context.requireKnown(
        candidate.model(),
        candidate.server(),
        candidate.server().contextInAdvance(candidate.id()).orElse(null));
    candidate.context().requireRoom(candidate.model(), candidate.server());
    Path root = Files.createTempDirectory("playoff-trial");
    AgentRun.Seat seat = new AgentRun.Seat(candidate.server(), candidate.id());
    try (Workspace workspace = new Workspace(root, "task");
        AgentRun run =
            new AgentRun(candidate.settings(), BuildRules.DEFAULT, workspace, seat, unkept -> {})) {
      AgentRun.Outcome outcome = run.run(candidate.context(), prompt, timeLimit);
      if (outcome.stopped()) {
        return new Measurement(false, outcome.why());
      }
      // Through a snapshot, which follows no link.
      Path archive = root.resolve(Snapshot.ARCHIVE);
      Snapshot.pack(workspace.folder(), archive);
      return inspect(archive, Durations.clock(outcome.duration()));
    } finally {
      FileUtils.deleteQuietly(root.toFile());
    }
  }

  private Measurement inspect(Path archive, String time) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      ZipEntry entry = zip.getEntry(Path.of(file).normalize().toString());
      if (entry == null) {
        return new Measurement(false, "ended in " + time + " without " + file);
      }
      boolean right =
          new String(zip.getInputStream(entry).readAllBytes(), UTF_8)
              .contains(requireNonNullElse(contains, ""));
      return new Measurement(
          right, "ended in " + time + (right ? "" : "; the file lacks the text"));
    }
  }
}
