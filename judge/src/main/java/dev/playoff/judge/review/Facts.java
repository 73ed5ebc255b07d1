package dev.playoff.judge.review;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What code can measure of an entry, as texts that a reviewer may quote like any file. */
final class Facts {
  static final String PATH = "(facts)";
  static final String CHANGES = "(changes since the previous round)";
  static final String FILES = "The entry has these files and no others:";

  private static final int BLOCK = 6;
  private static final int MOST_LISTED = 20;
  private static final int MOST_COMPARED_LINES = 20_000;
  private static final Pattern ADDRESS =
      Pattern.compile("https?://(?!www\\.w3\\.org/)[^\\s\"'`<>)]+");

  private Facts() {}

  static Source of(BlindCopy copy) {
    List<String> lines = new ArrayList<>();
    lines.add(FILES);
    lines.addAll(copy.listing());
    list("Duplicated blocks of " + BLOCK + " lines or more", duplicates(copy.sources()), lines);
    list("Outside addresses", addresses(copy.sources()), lines);
    return Source.of(PATH, String.join("\n", lines));
  }

  /** A unified diff. New files are only named, since the reviewer has them whole. */
  static Source changes(BlindCopy before, BlindCopy after) {
    Map<String, Source> earlier = new LinkedHashMap<>();
    before.sources().forEach(source -> earlier.put(source.path(), source));
    List<String> lines = new ArrayList<>();
    for (Source now : after.sources()) {
      Source then = earlier.remove(now.path());
      if (then == null) {
        lines.add("New file: " + now.path());
      } else if (then.equals(now)) {
        lines.add("Unchanged file: " + now.path());
      } else if (then.lines().size() + now.lines().size() > MOST_COMPARED_LINES) {
        lines.add("Changed file, too long to compare: " + now.path());
      } else {
        var patch = DiffUtils.diff(then.texts(), now.texts(), new MyersDiffWithLinearSpace<>());
        lines.addAll(
            UnifiedDiffUtils.generateUnifiedDiff(now.path(), now.path(), then.texts(), patch, 2));
      }
    }
    earlier.keySet().forEach(path -> lines.add("Deleted file: " + path));
    return Source.of(CHANGES, String.join("\n", lines));
  }

  private static void list(String title, List<String> found, List<String> lines) {
    lines.add(title + ": " + found.size());
    found.stream().limit(MOST_LISTED).forEach(lines::add);
  }

  private static List<String> addresses(List<Source> sources) {
    List<String> found = new ArrayList<>();
    for (Source source : sources) {
      for (Source.Line line : source.lines()) {
        ADDRESS
            .matcher(line.text())
            .results()
            .forEach(
                address ->
                    found.add(source.path() + ":" + line.number() + " names " + address.group()));
      }
    }
    return found;
  }

  /** Lines of brackets alone are skipped, and a longer repeat counts once. */
  private static List<String> duplicates(List<Source> sources) {
    Map<List<String>, String> firstPlaces = new HashMap<>();
    List<String> found = new ArrayList<>();
    for (Source source : sources) {
      List<Source.Line> code =
          source.lines().stream()
              .filter(line -> line.text().chars().anyMatch(Character::isLetter))
              .toList();
      List<String> texts = code.stream().map(line -> line.text().strip()).toList();
      boolean repeating = false;
      for (int start = 0; start + BLOCK <= code.size(); start++) {
        String place = source.path() + ":" + code.get(start).number();
        String first = firstPlaces.putIfAbsent(texts.subList(start, start + BLOCK), place);
        if (first != null && !repeating) {
          found.add(place + " repeats " + first);
        }
        repeating = first != null;
      }
    }
    return found;
  }
}
