package dev.playoff.scoreboard.imports;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.History;
import dev.playoff.core.plan.Ledger;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.table.TextTable;
import dev.playoff.scoreboard.amendment.Amendments;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes entries that were built elsewhere into a campaign, as if their builds had just ended. */
public final class Importer {
  private static final String USUAL_PATTERN = "{alias}_{contest}_{round}";
  private static final String NO_FOLDER = "No folder was imported for it.";

  private final Campaign written;
  private final Consumer<String> notes;
  private final Map<EntryId, Path> folders;
  private final Map<EntryId, Duration> times;

  /**
   * Matches folders and times to entries. It needs no bucket, so a wrong call is refused at once.
   *
   * @param written the campaign as its file has it
   * @param pattern null for {@code {alias}_{contest}_{round}}, after any prefix if the file lists
   *     models
   * @param notes takes each line that the user should see
   */
  public Importer(
      Campaign written,
      List<Path> places,
      @Nullable String pattern,
      @Nullable Path timesTable,
      Consumer<String> notes)
      throws IOException {
    this.written = written;
    this.notes = line -> notes.accept(TextTable.harmless(line));
    String usual = (written.models().isEmpty() ? "" : "*") + USUAL_PATTERN;
    FolderPattern names = new FolderPattern(pattern == null ? usual : pattern, written);
    EntryFolders found = EntryFolders.find(places, names);
    found
        .skipped()
        .forEach(
            folder -> this.notes.accept("Skipped " + folder + ", which does not fit the pattern."));
    folders = found.byEntry();
    times =
        timesTable == null ? Map.of() : BuildTimes.read(timesTable, folders.keySet(), this.notes);
  }

  /**
   * Stores each folder as its entry's build, and saves the campaign. No build is due afterwards.
   *
   * @param amendment the reason, if a rubric has changed since an earlier import
   * @return the campaign to run: the models and rounds that have entries
   */
  public Campaign into(Bucket bucket, @Nullable String amendment) throws IOException {
    Campaigns campaigns = new Campaigns(bucket);
    Campaign campaign = Roster.of(written, campaigns.find(written.name()), folders.keySet());
    new Amendments(bucket).accept(campaign, amendment);
    written.models().stream()
        .filter(model -> !campaign.models().contains(model))
        .forEach(model -> notes.accept("Left out " + model.alias() + ", which has no folder."));
    Ledger ledger = Ledger.whole(bucket, campaign.name());
    int stored = 0;
    for (Map.Entry<EntryId, Path> folder : folders.entrySet()) {
      History history = ledger.of(new Job(folder.getKey(), Step.BUILD));
      if (!history.done() && store(bucket, history, folder.getValue())) {
        stored++;
      } else {
        notes.accept(
            "Skipped %s: %s already has its files."
                .formatted(folder.getValue(), folder.getKey().path()));
      }
    }
    notes.accept("Imported " + stored + (stored == 1 ? " entry." : " entries."));
    campaign.entries().stream()
        .filter(
            entry -> !folders.containsKey(entry) && !ledger.of(new Job(entry, Step.BUILD)).done())
        .forEach(entry -> giveUp(bucket, campaign, new Job(entry, Step.BUILD)));
    campaigns.save(campaign);
    return campaign;
  }

  private boolean store(Bucket bucket, History history, Path folder) throws IOException {
    Job job = history.job();
    Path archive = Files.createTempFile("playoff-import", ".zip");
    try {
      Snapshot snapshot = pack(folder, archive);
      int attempt = begin(bucket, history);
      bucket.upload(job.files(attempt) + Snapshot.ARCHIVE, archive);
      return new Results(bucket)
          .store(
              job,
              attempt,
              new BuildResult(
                  BuildResult.Ending.IMPORTED,
                  "It was built elsewhere.",
                  times.get(job.entry()),
                  snapshot,
                  null,
                  null,
                  Map.of()));
    } finally {
      Files.delete(archive);
    }
  }

  private static Snapshot pack(Path folder, Path archive) {
    try {
      return Snapshot.pack(folder.toRealPath(), archive);
    } catch (IOException | UncheckedIOException e) {
      throw new OurFailure(folder + " could not be packed: " + e, e);
    }
  }

  /**
   * A missing folder may be the organiser's slip, so it is an error and no score. A later import
   * still fills the gap, since a result outweighs failed attempts.
   */
  private void giveUp(Bucket bucket, Campaign campaign, Job build) {
    notes.accept(
        build.entry().path() + " has no folder, so it is not ranked. An empty folder scores 0.");
    while (true) {
      Plan plan = new Plan(campaign, Ledger.onDemand(bucket), Pulse.SHARED);
      if (EnumSet.of(State.DONE, State.ERROR, State.RUNNING).contains(plan.state(build))) {
        return;
      }
      int attempt = begin(bucket, plan.ledger().of(build));
      bucket.write(Mark.FAILED.key(build, attempt), new Note(NO_FOLDER, Instant.now(), null));
    }
  }

  private static int begin(Bucket bucket, History history) {
    int attempt = history.attempts() + 1;
    if (!bucket.create(
        Mark.RUNNING.key(history.job(), attempt), new Note("importing", Instant.now(), null))) {
      throw new OurFailure(
          "Another process is working on " + history.job().entry().path() + ". Try again.");
    }
    return attempt;
  }
}
