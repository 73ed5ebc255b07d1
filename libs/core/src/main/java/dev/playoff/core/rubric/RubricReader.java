package dev.playoff.core.rubric;

import dev.playoff.core.document.YamlFile;
import dev.playoff.core.document.YamlPlace;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.Suggestion;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdicts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Joins the files of one round's rubric, and refuses with its line whatever could not be scored.
 */
public final class RubricReader {
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,63}");

  private static final int MOST_ITEMS = 1000;

  record Part(@Nullable Integer readNotPlayed, @Nullable Integer practicalFrom, List<Area> areas) {}

  private final Set<String> families = new HashSet<>();
  private final List<String> scripted;
  private final List<Area> areas = new ArrayList<>();
  private final Set<String> areaIds = new HashSet<>();
  private final Set<String> itemIds = new HashSet<>();
  private final Map<String, String> itemsByCheck = new HashMap<>();
  private int readNotPlayed = Rubric.USUAL_READ_NOT_PLAYED;
  private int practicalFrom = Rubric.USUAL_PRACTICAL_FROM;

  /** The genre, the suites and the script say which checks the round runs. */
  public RubricReader(Genre genre, List<Suite> suites, List<ScriptedCheck> script) {
    scripted = script.stream().map(ScriptedCheck::checkId).toList();
    families.addAll(suites.isEmpty() ? List.of("files") : List.of("files", genre.word()));
    suites.forEach(suite -> families.add(suite.word()));
  }

  public void add(YamlFile file) {
    Part part = file.read(Part.class);
    if (part.readNotPlayed() != null) {
      readNotPlayed = upTo(100, part.readNotPlayed(), new YamlPlace(file, "/read-not-played"));
    }
    if (part.practicalFrom() != null) {
      practicalFrom =
          upTo(Rubric.POINTS, part.practicalFrom(), new YamlPlace(file, "/practical-from"));
    }
    for (int index = 0; index < part.areas().size(); index++) {
      addArea(part.areas().get(index), new YamlPlace(file, "/areas/" + index));
    }
  }

  /**
   * @param complaint places a fault of the whole rubric, which belongs to none of its files
   */
  public Rubric rubric(Function<String, BadInput> complaint) {
    int sum = areas.stream().mapToInt(Area::points).sum();
    if (sum != Rubric.POINTS) {
      throw complaint.apply(
          "the rubric's areas add up to %s, not %s: %s."
              .formatted(
                  sum,
                  Rubric.POINTS,
                  areas.stream()
                      .map(area -> area.id() + " " + area.points())
                      .collect(Collectors.joining(", "))));
    }
    return new Rubric(List.copyOf(areas), readNotPlayed, practicalFrom);
  }

  private void addArea(Area area, YamlPlace place) {
    checkId(area.id(), areaIds.add(area.id()), place);
    upTo(Rubric.POINTS, area.points(), place.at("points"));
    for (int index = 0; index < area.items().size(); index++) {
      addItem(area.items().get(index), place.at("items/" + index));
    }
    int sum = area.items().stream().mapToInt(Item::points).sum();
    place
        .at("points")
        .require(
            sum == area.points(),
            "area '%s' has %s points, but its items add up to %s."
                .formatted(area.id(), area.points(), sum));
    areas.add(area);
  }

  private void addItem(Item item, YamlPlace place) {
    checkId(item.id(), itemIds.add(item.id()), place);
    place.require(itemIds.size() <= MOST_ITEMS, "a rubric has at most 1,000 items.");
    place.require(
        Stream.of(item.photo(), item.review()).noneMatch(text -> text != null && text.isBlank()),
        "item '" + item.id() + "' has a 'photo' or 'review' that asks nothing.");
    upTo(Rubric.POINTS, item.points(), place.at("points"));
    place.require(
        item.observable() || item.review() != null,
        "nothing settles item '" + item.id() + "'. Give it 'checks', 'photo' or 'review'.");
    place
        .at("costs")
        .require(
            item.costs() == null || (item.points() == 0 && !item.observable()),
            "an item that costs points has 'points: 0', and only a 'review' settles it.");
    place
        .at("optional")
        .require(
            item.checks().containsAll(item.optional()),
            "'optional' can name only the item's own checks.");
    place
        .at("behind")
        .require(
            item.behind().isEmpty() || (!item.observable() && item.costs() == null),
            "'behind' cannot stand beside 'checks', 'photo' or 'costs'.");
    for (int index = 0; index < item.behind().size(); index++) {
      requireRun(item.behind().get(index), place.at("behind/" + index));
    }
    if (item.partlyAtMost() != null) {
      upTo(item.points(), item.partlyAtMost(), place.at("partly-at-most"));
    }
    for (int index = 0; index < item.checks().size(); index++) {
      addCheck(item.checks().get(index), item, place.at("checks/" + index));
    }
  }

  private void addCheck(String check, Item item, YamlPlace place) {
    requireRun(check, place);
    String other = itemsByCheck.put(check, item.id());
    place.require(
        other == null,
        "'%s' already settles item '%s', and a defect is charged once.".formatted(check, other));
  }

  private void requireRun(String check, YamlPlace place) {
    if (scripted.contains(check) || Verdicts.OF_ANY_PAGE.contains(check)) {
      return;
    }
    if (Catalogue.find(check).isEmpty()) {
      List<String> known =
          Stream.concat(scripted.stream(), Catalogue.all().stream().map(Catalogue.Definition::id))
              .toList();
      throw place.error("unknown check '" + check + "'. " + Suggestion.among(check, known));
    }
    place.require(
        families.contains(check.substring(0, check.indexOf('.'))),
        "this round never runs '"
            + check
            + "'. See the contest's 'genre' and the round's 'suites'.");
  }

  private static void checkId(String id, boolean fresh, YamlPlace place) {
    place
        .at("id")
        .require(
            ID.matcher(id).matches(),
            "'" + id + "' cannot be an id. Use letters, digits and hyphens.");
    place.at("id").require(fresh, "the rubric already has '" + id + "'. Choose another id.");
  }

  private static int upTo(int most, int value, YamlPlace place) {
    place.require(value >= 0 && value <= most, value + " must lie between 0 and " + most + ".");
    return value;
  }
}
