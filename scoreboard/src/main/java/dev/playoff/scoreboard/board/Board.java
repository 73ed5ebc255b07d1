package dev.playoff.scoreboard.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Ledger;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.TimeLeft;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.scoreboard.amendment.Amendment;
import dev.playoff.scoreboard.amendment.Amendments;
import dev.playoff.scoreboard.amendment.Hashes;
import dev.playoff.scoreboard.review.Sealed;
import dev.playoff.scoreboard.review.Seals;
import dev.playoff.scoreboard.standings.Decision;
import dev.playoff.scoreboard.standings.Standing;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One campaign in memory, kept in step with the bucket. Any thread may call it. */
public final class Board {
  /** When the builds should be over. It is an upper bound until one of them has been timed. */
  public record Forecast(Instant end, boolean measured) {}

  private record Frame(Campaign campaign, Sealed sealed, List<Amendment> amendments) {}

  private final Bucket bucket;
  private final Pulse pulse;
  private final Supplier<Campaign> current;
  private final Runnable changed;
  private final Entries entries;
  private final TimeLeft timeLeft;
  private final SummaryFile file;
  private final Map<EntryId, Summary> summaries = new ConcurrentHashMap<>();
  private final Map<EntryId, Instant> listed = new HashMap<>();
  private final AtomicBoolean unsaved = new AtomicBoolean();
  private volatile Frame frame;
  private volatile Supplier<View> view;
  private volatile @Nullable Forecast forecast;

  /**
   * Starts from the saved summaries, which may be out of date.
   *
   * @param current reads the campaign's current version
   * @param changed is told whenever the view is another
   */
  Board(Bucket bucket, Pulse pulse, Supplier<Campaign> current, Runnable changed) {
    this.bucket = bucket;
    this.pulse = pulse;
    this.current = current;
    this.changed = changed;
    entries = new Entries(bucket);
    timeLeft = new TimeLeft(bucket);
    Campaign campaign = current.get();
    file = new SummaryFile(bucket, campaign.name());
    file.read().forEach(summary -> summaries.put(summary.id(), summary));
    frame = frame(campaign);
    view = Suppliers.memoize(this::rank);
  }

  public View view() {
    return view.get();
  }

  public @Nullable Forecast forecast() {
    return forecast;
  }

  /** Sealed or not. */
  public Optional<Summary> summary(EntryId entry) {
    return Optional.ofNullable(summaries.get(entry));
  }

  /** An entry in full, sealed or not. */
  public Standing standing(EntryId entry) {
    return entries.standing(frame.campaign(), entry, this::sources);
  }

  /** One result of an entry, sealed or not. */
  public <R extends Result> Optional<Stored<R>> result(EntryId entry, Step step, Class<R> type) {
    return Optional.ofNullable(entries.result(entry, sources(entry), step, type));
  }

  /** Lists the whole campaign, and reads the entries that are not what their summaries say. */
  public void reconcile() {
    Instant now = Instant.now();
    Campaign campaign = current.get();
    Plan plan = Plan.read(bucket, campaign, pulse);
    Map<EntryId, List<Decision>> decided = entries.decisions().read(campaign.name());
    update(plan, campaign.entries(), entry -> decided.getOrDefault(entry, List.of()).size(), now);
    save();
    forecast =
        plan.finished()
            ? null
            : timeLeft
                .of(plan)
                .map(left -> new Forecast(now.plus(left.time()), left.measured()))
                .orElse(null);
  }

  /** Reads these entries again, with their other rounds, and which rounds are sealed. */
  public void refresh(Collection<EntryId> touched) {
    Instant now = Instant.now();
    Campaign campaign = current.get();
    Set<String> lines = touched.stream().map(Board::line).collect(Collectors.toSet());
    update(
        new Plan(campaign, Ledger.onDemand(bucket), pulse),
        campaign.entries().stream().filter(entry -> lines.contains(line(entry))).toList(),
        entry -> entries.decisions().read(entry).size(),
        now);
  }

  void save() {
    if (unsaved.getAndSet(false)) {
      file.write(summaries.values());
    }
  }

  int size() {
    Campaign campaign = frame.campaign();
    return campaign.models().size()
        * campaign.repeats()
        * campaign.contests().stream().mapToInt(contest -> contest.rounds().size()).sum();
  }

  private void update(
      Plan plan, List<EntryId> wanted, ToIntFunction<EntryId> decisions, Instant now) {
    Campaign campaign = plan.campaign();
    reframe(campaign);
    Map<EntryId, Sources> sources = new HashMap<>();
    wanted.forEach(
        entry -> sources.put(entry, Sources.of(bucket, plan, entry, decisions.applyAsInt(entry))));
    Map<String, String> rubrics = new ConcurrentHashMap<>();
    // A model's rounds go together, as each needs the results of the one before.
    wanted.stream().collect(Collectors.groupingBy(Board::line)).values().parallelStream()
        .flatMap(List::stream)
        .forEach(
            entry -> {
              String rubric =
                  rubrics.computeIfAbsent(
                      entry.contest() + "/" + entry.round(),
                      round -> Hashes.rubric(campaign.round(entry)));
              summarise(campaign, entry, id -> sources.getOrDefault(id, Sources.NONE), rubric, now);
            });
    if (campaign.blindReview()) {
      reframe(campaign);
    }
  }

  private void summarise(
      Campaign campaign,
      EntryId entry,
      Function<EntryId, Sources> sources,
      String rubric,
      Instant now) {
    String all = rubric + campaign.model(entry).server() + campaign.previous(entry).map(sources);
    long terms = Hashing.murmur3_128().hashString(all, UTF_8).asLong();
    Summary known = summaries.get(entry);
    boolean fresh =
        known != null && known.terms() == terms && known.sources().equals(sources.apply(entry));
    if (!fresh) {
      keep(
          Summary.of(
              campaign, entries.standing(campaign, entry, sources), sources.apply(entry), terms),
          now);
    }
  }

  /** A slow listing must not undo what a later one found. */
  private synchronized void keep(Summary summary, Instant listing) {
    if (!listing.isBefore(listed.getOrDefault(summary.id(), Instant.MIN))) {
      listed.put(summary.id(), listing);
      summaries.put(summary.id(), summary);
      unsaved.set(true);
      outdate();
    }
  }

  private synchronized void reframe(Campaign campaign) {
    Frame now = frame(campaign);
    if (!now.equals(frame)) {
      frame = now;
      outdate();
    }
  }

  private void outdate() {
    view = Suppliers.memoize(this::rank);
    changed.run();
  }

  private Frame frame(Campaign campaign) {
    return new Frame(
        campaign,
        new Seals(bucket)
            .of(
                campaign,
                entry -> sources(entry).has(Step.JUDGING),
                entry -> sources(entry).unbuilt()),
        new Amendments(bucket).of(campaign.name()));
  }

  private View rank() {
    Frame now = frame;
    return new View(now.campaign(), now.sealed(), now.amendments(), summaries);
  }

  private Sources sources(EntryId entry) {
    Summary summary = summaries.get(entry);
    return summary == null ? Sources.NONE : summary.sources();
  }

  /** The same for one model's rounds of one contest and repeat. */
  private static String line(EntryId entry) {
    return entry.contest() + "/" + entry.model() + "/" + entry.repeat();
  }
}
