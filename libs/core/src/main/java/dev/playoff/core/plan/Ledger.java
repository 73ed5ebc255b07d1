package dev.playoff.core.plan;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The histories of a campaign's jobs, from a listing of keys alone. Not for several threads. */
public final class Ledger {
  private final Function<Job, Map<String, Instant>> source;
  private final Function<String, List<Revision>> revisionSource;
  private final Map<Job, History> histories = new HashMap<>();
  private final Map<String, List<Revision>> revisions = new HashMap<>();

  Ledger(
      Function<Job, Map<String, Instant>> source, Function<String, List<Revision>> revisionSource) {
    this.source = source;
    this.revisionSource = revisionSource;
  }

  /** Lists the whole campaign now. */
  public static Ledger whole(Bucket bucket, String campaign) {
    List<Revision> revisions = new Revisions(bucket).of(campaign);
    Map<String, Map<String, Instant>> folders = byFolder(bucket, Job.prefix(campaign));
    return new Ledger(job -> folders.getOrDefault(job.key(), Map.of()), name -> revisions);
  }

  /** Lists each entry when it is first asked for, which suits a caller that needs few. */
  public static Ledger onDemand(Bucket bucket) {
    Map<EntryId, Map<String, Map<String, Instant>>> entries = new HashMap<>();
    return new Ledger(
        job ->
            entries
                .computeIfAbsent(
                    job.entry(),
                    entry -> byFolder(bucket, Job.prefix(entry.campaign()) + entry.path() + "/"))
                .getOrDefault(job.key(), Map.of()),
        new Revisions(bucket)::of);
  }

  /** This ledger as it would be with a revision applied. */
  public Ledger applying(Revision wanted) {
    return new Ledger(
        source,
        name ->
            revisions(name).stream()
                .map(
                    revision ->
                        revision.number() == wanted.number() ? revision.asApplied() : revision)
                .toList());
  }

  public History of(Job job) {
    return histories.computeIfAbsent(job, wanted -> new History(wanted, source.apply(wanted)));
  }

  /** The revision of a step that counts for the entry's score. */
  public Job current(EntryId entry, Step step) {
    return last(entry, step, Revision::applied);
  }

  /** The playtest that a judging looks at. */
  public Job playtestFor(Job judging) {
    return last(
        judging.entry(),
        Step.PLAYTEST,
        revision ->
            revision.number() == judging.revision()
                || (revision.applied() && revision.number() < judging.revision()));
  }

  /** The revision that is being previewed, or else the current one. */
  Job latest(EntryId entry, Step step) {
    List<Revision> all = revisions(entry.campaign());
    return last(
        entry, step, revision -> revision.applied() || revision.equals(all.get(all.size() - 1)));
  }

  private Job last(EntryId entry, Step step, Predicate<Revision> counts) {
    int number = 1;
    for (Revision revision : revisions(entry.campaign())) {
      number = counts.test(revision) && revision.covers(entry, step) ? revision.number() : number;
    }
    return new Job(entry, step, number);
  }

  private List<Revision> revisions(String campaign) {
    return revisions.computeIfAbsent(campaign, revisionSource);
  }

  private static Map<String, Map<String, Instant>> byFolder(Bucket bucket, String prefix) {
    Map<String, Map<String, Instant>> folders = new HashMap<>();
    for (Bucket.Listed listed : bucket.list(prefix)) {
      int slash = listed.key().lastIndexOf('/');
      folders
          .computeIfAbsent(listed.key().substring(0, slash), folder -> new HashMap<>())
          .put(listed.key().substring(slash + 1), listed.modified());
    }
    return folders;
  }
}
