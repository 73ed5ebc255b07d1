package dev.playoff.scoreboard.code;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.google.common.collect.Sets;
import dev.playoff.core.entry.Folder;
import dev.playoff.scoreboard.code.Listing.Line;
import dev.playoff.scoreboard.code.Listing.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The difference between an entry's files and those of its previous round. */
public final class Diff {
  private static final int CONTEXT = 3;

  private Diff() {}

  /** One listing for each file that differs. */
  public static List<Listing> between(Folder before, Folder after) {
    Listing.Room room = new Listing.Room();
    return Sets.union(after.files().keySet(), before.files().keySet()).stream()
        .filter(
            path -> !Arrays.equals(before.read(path).orElse(null), after.read(path).orElse(null)))
        .map(path -> listing(path, before, after, room))
        .toList();
  }

  private static Listing listing(String path, Folder before, Folder after, Listing.Room room) {
    State state =
        !before.files().containsKey(path)
            ? State.ADDED
            : after.files().containsKey(path) ? State.CHANGED : State.REMOVED;
    Optional<String> older = before.text(path);
    Optional<String> newer = after.text(path);
    if (older.isEmpty() && newer.isEmpty()) {
      return Listing.unshown(path, state);
    }
    return room.takes(older.orElse("") + newer.orElse(""))
        ? new Listing(
            path,
            state,
            lines(older.orElse("").lines().toList(), newer.orElse("").lines().toList()))
        : Listing.unshown(path, State.TOO_LARGE);
  }

  private static List<Line> lines(List<String> older, List<String> newer) {
    List<Line> lines = new ArrayList<>();
    // Within one change, what went is shown before what came.
    int endOfRemoved = 0;
    for (AbstractDelta<String> delta :
        DiffUtils.diff(older, newer, new MyersDiffWithLinearSpace<>(), null, true).getDeltas()) {
      List<Line> target =
          Listing.numbered(delta.getTarget().getLines(), delta.getTarget().getPosition(), "same");
      if (delta.getType() == DeltaType.EQUAL) {
        lines.addAll(
            context(
                target,
                !lines.isEmpty(),
                delta.getTarget().last() + 1 < newer.size()
                    || delta.getSource().last() + 1 < older.size()));
        endOfRemoved = lines.size();
      } else {
        lines.addAll(
            endOfRemoved,
            Listing.numbered(
                delta.getSource().getLines(), delta.getSource().getPosition(), "removed"));
        endOfRemoved += delta.getSource().size();
        lines.addAll(
            Listing.numbered(
                delta.getTarget().getLines(), delta.getTarget().getPosition(), "added"));
      }
    }
    return lines;
  }

  /** Of an unchanged stretch, the lines next to a change. */
  private static List<Line> context(List<Line> same, boolean changeAbove, boolean changeBelow) {
    int head = changeAbove ? CONTEXT : 0;
    int tail = changeBelow ? CONTEXT : 0;
    if (same.size() <= head + tail) {
      return same;
    }
    List<Line> kept = new ArrayList<>(same.subList(0, head));
    kept.add(new Line(0, "gap", ""));
    kept.addAll(same.subList(same.size() - tail, same.size()));
    return kept;
  }
}
