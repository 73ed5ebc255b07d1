package dev.playoff.scoreboard.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Doubles;
import dev.playoff.core.entry.Folder;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.evidence.Labels;
import dev.playoff.scoreboard.http.Request;
import dev.playoff.scoreboard.score.Ruling;
import dev.playoff.scoreboard.standings.Decision;
import dev.playoff.scoreboard.standings.Decisions;
import dev.playoff.scoreboard.standings.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a reviewer filled in for one entry. All of it is checked before any of it is recorded. */
public final class ReviewForm {
  private final Request form;
  private final Standing entry;
  private final Folder shown;
  private final Folder original;
  private final boolean blind;
  private final Labels labels;
  private final String browser;
  private final List<Consumer<Decisions>> decided = new ArrayList<>();

  /**
   * @param shown the files that the reviewer saw, in which a quote has to stand
   * @param original the same files, in the same order, under their true names
   */
  public ReviewForm(
      Request form, Standing entry, Folder shown, Folder original, boolean blind, Labels labels) {
    this.form = form;
    this.entry = entry;
    this.shown = shown;
    this.original = original;
    this.blind = blind;
    this.labels = labels;
    String secret = form.field("browser");
    browser =
        Hashing.sha256()
            .hashString(secret.isEmpty() ? UUID.randomUUID().toString() : secret, UTF_8)
            .toString();
  }

  public void record(Decisions decisions) {
    require(!form.field("who").isEmpty(), "needName", "");
    Task.of(entry).forEach(this::read);
    require(!decided.isEmpty(), "needDecision", "");
    decisions.together(decided);
  }

  private void read(Task task) {
    Item item = task.item();
    String who = form.field("who");
    String why = form.field("why:" + item.id());
    int before = decided.size();
    for (Ruling ruling : task.undecided()) {
      String subject = ruling.check().id();
      Stream.of(Verdict.PASS, Verdict.FAIL)
          .filter(
              verdict -> verdict.name().equals(form.field("verdict:" + item.id() + ":" + subject)))
          .forEach(
              verdict ->
                  decided.add(decisions -> decisions.overrule(entry, subject, verdict, who, why)));
    }
    String points = form.field("points:" + item.id());
    if (task.reviewable() && !points.isEmpty()) {
      Review review =
          new Review(item.id(), who, blind, share(task, number(points)), why, findings(item, why));
      require(
          item.costs() == null || review.share() == 1 || !review.findings().isEmpty(),
          "needQuote",
          item.title());
      require(!takenByAnother(review), "nameTaken", item.title());
      decided.add(decisions -> decisions.review(entry, review, browser));
    }
    require(decided.size() == before || !why.isEmpty(), "needEvidence", item.title());
    require(decided.size() > before || why.isEmpty(), "needPoints", item.title());
  }

  private boolean takenByAnother(Review review) {
    return entry.results().decisions().stream()
        .filter(earlier -> !browser.equals(earlier.browser()))
        .map(Decision::review)
        .anyMatch(
            earlier ->
                earlier != null
                    && earlier.item().equals(review.item())
                    && earlier.reviewer().equalsIgnoreCase(review.reviewer()));
  }

  /** For an offence the form takes what it costs, and the mildest one is just short of innocent. */
  private double share(Task task, double points) {
    Item.Cost costs = task.item().costs();
    int least = costs == null || points == 0 ? 0 : costs.least();
    if (!(points >= least && points <= task.most())) {
      throw new BadInput(
          labels.get(
              "needRange",
              labels.translate(task.item().title()),
              costs == null ? 0 : costs.least(),
              task.most()));
    }
    if (costs == null) {
      return points / Math.max(1, task.most());
    }
    return points == 0
        ? 1
        : Math.min(1 - 1e-6, (costs.most() - points) / Math.max(1, costs.most() - costs.least()));
  }

  private List<Review.Finding> findings(Item item, String note) {
    String quote = form.field("quote:" + item.id());
    if (quote.isEmpty()) {
      return List.of();
    }
    Pattern words =
        Pattern.compile(
            Stream.of(quote.split("\\s+")).map(Pattern::quote).collect(Collectors.joining("\\s+")));
    List<String> paths = List.copyOf(shown.files().keySet());
    for (int index = 0; index < paths.size(); index++) {
      String text = shown.text(paths.get(index)).orElse("");
      Matcher found = words.matcher(text);
      if (found.find()) {
        int line = CharMatcher.is('\n').countIn(text.subSequence(0, found.start())) + 1;
        return List.of(
            new Review.Finding(
                quote, List.copyOf(original.files().keySet()).get(index), line, note));
      }
    }
    throw new BadInput(labels.get("quoteNotFound", labels.translate(item.title())));
  }

  /** Not a number if it cannot be read. */
  static double number(String typed) {
    return Objects.requireNonNullElse(Doubles.tryParse(typed.replace(',', '.')), Double.NaN);
  }

  private void require(boolean holds, String problem, String item) {
    if (!holds) {
      throw new BadInput(labels.get(problem, labels.translate(item)));
    }
  }
}
