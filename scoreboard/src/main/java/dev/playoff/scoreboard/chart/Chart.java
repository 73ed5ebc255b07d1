package dev.playoff.scoreboard.chart;

import dev.playoff.core.document.Durations;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.scoreboard.board.Summary;
import dev.playoff.scoreboard.ranking.ContestRanking;
import dev.playoff.scoreboard.ranking.RoundRanking;
import dev.playoff.scoreboard.score.Points;
import java.awt.Rectangle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A plot, laid out in a box of 520 by 320 for a template to draw. */
public record Chart(List<Tick> across, List<Tick> up, List<Mark> marks) {
  private static final int LEFT = 56;
  private static final int RIGHT = 496;
  private static final int RIGHT_OF_LINES = 370;
  private static final int TOP = 18;
  private static final int BOTTOM = 286;
  private static final int LINE_HEIGHT = 16;
  private static final int LETTER_WIDTH = 8;
  private static final int LONGEST_NAME = 17;
  private static final int COLOURS = 8;

  /** A labelled place on an axis. */
  public record Tick(int at, String text) {}

  /** A place in the box. */
  public record Spot(int x, int y) {}

  /**
   * An entry, or a line through a model's rounds.
   *
   * @param label where its name goes; null where there is no room for it
   * @param style its CSS class
   */
  public record Mark(
      String name,
      String detail,
      List<Spot> spots,
      @Nullable Spot label,
      String style,
      @Nullable EntryId entry) {
    /** Which end of the name stands at its label's place: the end that is nearer the mark. */
    public String anchor() {
      return label != null && label.x() < spots.get(spots.size() - 1).x() ? "end" : "start";
    }

    public String shortName() {
      return StringUtils.abbreviate(name, "…", LONGEST_NAME);
    }
  }

  /** Score against build time, for those of the entries that have both. */
  public static Chart ofBuildTimes(
      List<RoundRanking.Place<Summary>> places, Function<EntryId, String> names) {
    List<Summary> timed =
        places.stream()
            .filter(place -> place.rank() != null)
            .map(RoundRanking.Place::entry)
            .filter(entry -> entry.buildTime() != null)
            .toList();
    Axis time =
        Axis.over(
            0,
            timed.stream().mapToDouble(Chart::seconds).max().orElse(0),
            LEFT,
            RIGHT,
            1,
            2,
            5,
            10,
            30,
            60,
            120,
            300,
            600,
            900,
            1800,
            3600);
    Axis score = scores(timed.stream().mapToDouble(Chart::merit).summaryStatistics());
    List<Rectangle> taken = new ArrayList<>();
    timed.forEach(
        entry ->
            taken.add(
                new Rectangle(time.at(seconds(entry)) - 5, score.at(merit(entry)) - 5, 10, 10)));
    List<Mark> marks = new ArrayList<>();
    for (Summary entry : timed) {
      Spot spot = new Spot(time.at(seconds(entry)), score.at(merit(entry)));
      String name = names.apply(entry.id());
      String detail = Points.of(merit(entry)) + ", " + clock(seconds(entry));
      marks.add(
          new Mark(
              name,
              detail,
              List.of(spot),
              freePlace(spot, name, taken),
              entry.playable().word(),
              entry.id()));
    }
    return new Chart(time.ticks(Chart::clock), score.ticks(Chart::points), marks);
  }

  /** The first few of the models, from round to round. */
  public static Chart ofRounds(List<String> rounds, List<ContestRanking.Place> places) {
    List<ContestRanking.Place> shown =
        places.stream()
            .filter(place -> merits(place).findAny().isPresent())
            .limit(COLOURS)
            .toList();
    Axis round = new Axis(0, Math.max(1, rounds.size() - 1), 1, LEFT + 16, RIGHT_OF_LINES);
    Axis score =
        scores(
            shown.stream().flatMap(Chart::merits).mapToDouble(Points::value).summaryStatistics());
    List<Rectangle> taken = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    for (ContestRanking.Place place : shown) {
      List<Spot> spots = new ArrayList<>();
      for (int index = 0; index < rounds.size(); index++) {
        Points merit = place.rounds().get(index).merit();
        if (merit != null) {
          spots.add(new Spot(round.at(index), score.at(merit.value())));
        }
      }
      String detail = merits(place).map(Points::toString).collect(Collectors.joining(", "));
      marks.add(
          new Mark(
              place.model(),
              detail,
              spots,
              beside(spots.get(spots.size() - 1), taken),
              "series-" + marks.size(),
              null));
    }
    return new Chart(
        IntStream.range(0, rounds.size())
            .mapToObj(index -> new Tick(round.at(index), rounds.get(index)))
            .toList(),
        score.ticks(Chart::points),
        marks);
  }

  private static @Nullable Spot freePlace(Spot spot, String name, List<Rectangle> taken) {
    int width = Math.min(name.length(), LONGEST_NAME) * LETTER_WIDTH;
    return claim(
        spot,
        Stream.of(0, LINE_HEIGHT - 2, 2 - LINE_HEIGHT)
            .flatMap(
                down -> Stream.of(10, -10 - width).map(right -> box(spot, right, down, width))),
        taken);
  }

  /** A line is known by its name alone, so that goes wherever there is room. */
  private static @Nullable Spot beside(Spot end, List<Rectangle> taken) {
    return claim(
        end,
        IntStream.range(0, BOTTOM)
            .boxed()
            .flatMap(gap -> Stream.of(gap, -gap))
            .map(down -> box(end, 10, down, LONGEST_NAME * LETTER_WIDTH)),
        taken);
  }

  private static Rectangle box(Spot spot, int right, int down, int width) {
    return new Rectangle(spot.x() + right, spot.y() + down - LINE_HEIGHT / 2, width, LINE_HEIGHT);
  }

  private static @Nullable Spot claim(Spot spot, Stream<Rectangle> boxes, List<Rectangle> taken) {
    Rectangle room = new Rectangle(LEFT, 0, RIGHT + 24 - LEFT, BOTTOM + LINE_HEIGHT / 2);
    Optional<Rectangle> free =
        boxes
            .filter(box -> room.contains(box) && taken.stream().noneMatch(box::intersects))
            .findFirst();
    free.ifPresent(taken::add);
    return free.map(
            box -> new Spot(box.x < spot.x() ? box.x + box.width : box.x, box.y + LINE_HEIGHT / 2))
        .orElse(null);
  }

  private static Axis scores(DoubleSummaryStatistics merits) {
    boolean none = merits.getCount() == 0;
    return Axis.over(
        none ? 0 : merits.getMin(),
        none ? Rubric.POINTS : merits.getMax(),
        BOTTOM,
        TOP,
        20,
        50,
        100,
        200);
  }

  private static Stream<Points> merits(ContestRanking.Place place) {
    return place.rounds().stream().map(ContestRanking.InRound::merit).filter(Objects::nonNull);
  }

  private static double seconds(Summary entry) {
    return Objects.requireNonNull(entry.buildTime()).toMillis() / 1000.0;
  }

  private static double merit(Summary entry) {
    return Objects.requireNonNull(entry.merit());
  }

  private static String clock(double seconds) {
    return Durations.clock(Duration.ofMillis(Math.round(seconds * 1000)));
  }

  private static String points(double value) {
    return Points.of(value).toString();
  }
}
