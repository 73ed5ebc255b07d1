package dev.playoff.scoreboard.score;

import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.NA;
import static dev.playoff.core.verdict.Verdict.PASS;

import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.rubric.Item;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The evidence of an entry, told as what is wrong with an otherwise flawless game. */
public final class Game {
  private final Map<String, Check> checks = new LinkedHashMap<>();
  private final List<PhotoVerdict> photos = new ArrayList<>();
  private final List<Review> reviews = new ArrayList<>();
  private final List<Review> peoplesReviews = new ArrayList<>();
  private final List<Adjustment> adjustments = new ArrayList<>();

  public static Game flawless() {
    Game game = new Game();
    Catalogue.all().forEach(check -> game.with(PASS, check.id()));
    return game;
  }

  /** It has no way out of its title, which hides all of play. */
  public static Game dead() {
    Game game = flawless();
    List<String> seen = List.of("desktop.loads", "desktop.no-errors", "desktop.offline");
    Catalogue.all().stream()
        .map(Catalogue.Definition::id)
        .filter(id -> !id.startsWith("files.") && !seen.contains(id))
        .forEach(id -> game.hiddenBy("desktop.starts", id));
    return game.with(FAIL, "desktop.starts");
  }

  /** Any mix of verdicts, photo verdicts, reviews and adjustments. */
  public static Game random(Rubric rubric, Random random) {
    Game game = flawless();
    Verdict[] verdicts = Verdict.values();
    for (Catalogue.Definition check : Catalogue.all()) {
      switch (random.nextInt(20)) {
        case 0, 1, 2 -> game.with(verdicts[random.nextInt(4)], check.id());
        case 3 -> game.untried(check.id());
        case 4 -> game.partly(check.id(), random.nextInt(5), random.nextInt(5));
        case 5 -> game.hiddenBy("desktop.keys", check.id());
        case 6 ->
            game.with(Verdict.BLOCKED, check.id())
                .photo(check.id(), verdicts[random.nextInt(4)], random.nextBoolean());
        case 7 ->
            game.adjusted(
                check.id(), random.nextInt(8) == 0 ? verdicts[random.nextInt(4)] : null, null);
        default -> {}
      }
    }
    for (Item item : rubric.items()) {
      for (int reviews = random.nextInt(4); reviews > 0; reviews--) {
        game.review(
            item.id(),
            random.nextDouble() * 1.4 - 0.2,
            new Review.Finding("x", "game.js", 1, "Found."));
      }
      if (!item.behind().isEmpty() && random.nextBoolean()) {
        game.played(item.id(), random.nextDouble());
      }
      if (item.photo() != null) {
        game.photo(item.id(), verdicts[random.nextInt(4)], random.nextBoolean());
      }
      while (random.nextInt(12) == 0) {
        game.adjusted(item.id(), null, random.nextDouble() * 100);
      }
    }
    return game;
  }

  public Game with(Verdict verdict, String... ids) {
    List.of(ids).forEach(id -> checks.put(id, Check.of(id, verdict, "As told.")));
    return this;
  }

  public Game untried(String... ids) {
    List.of(ids).forEach(checks::remove);
    return this;
  }

  public Game partly(String id, int count, int of) {
    checks.put(
        id,
        new Check(
            id,
            FAIL,
            "In part.",
            Map.of(),
            List.of(),
            List.of(),
            new Check.Part(count, of),
            null,
            null));
    return this;
  }

  public Game hiddenBy(String failure, String... ids) {
    for (String id : ids) {
      checks.put(
          id, new Check(id, NA, "Hidden.", Map.of(), List.of(), List.of(), null, failure, null));
    }
    return this;
  }

  public Game photo(String subject, Verdict verdict, boolean alarm) {
    photos.add(new PhotoVerdict(subject, verdict, "Seen.", List.of(), List.of(), alarm, "judge"));
    return this;
  }

  public Game review(String item, double share, Review.Finding... findings) {
    reviews.add(
        new Review(item, "reviewer-" + reviews.size(), true, share, "Read.", List.of(findings)));
    return this;
  }

  /** A person's review. */
  public Game played(String item, double share) {
    peoplesReviews.add(new Review(item, "person", true, share, "Played.", List.of()));
    return this;
  }

  /** Passes every photo criterion, and gives every review this share. */
  public Game judged(Rubric rubric, double share) {
    rubric.items().stream()
        .filter(item -> item.photo() != null)
        .forEach(item -> photo(item.id(), PASS, false));
    rubric.items().stream()
        .filter(item -> item.review() != null)
        .forEach(item -> review(item.id(), share));
    rubric.items().stream()
        .filter(item -> !item.behind().isEmpty())
        .forEach(item -> played(item.id(), share));
    return this;
  }

  public Game adjusted(String subject, Verdict verdict, Double points) {
    adjustments.add(
        new Adjustment(
            adjustments.size() + 1, subject, verdict, points, "organiser", "Played it.", ""));
    return this;
  }

  public Evidence evidence() {
    return new Evidence(
        false,
        List.copyOf(checks.values()),
        List.copyOf(photos),
        List.copyOf(reviews),
        List.copyOf(peoplesReviews),
        List.copyOf(adjustments));
  }
}
