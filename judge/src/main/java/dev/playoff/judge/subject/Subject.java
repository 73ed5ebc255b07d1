package dev.playoff.judge.subject;

import com.google.common.collect.Iterables;
import dev.playoff.core.verdict.Photo;
import dev.playoff.judge.pictures.Picture;
import java.util.ArrayList;
import java.util.List;

/**
 * Something to judge by its photos: a check, a rubric's item or a row of a sheet.
 *
 * @param action whether the criterion is about the result of an input or of time passing
 * @param shots its own photos, in the order in which they were taken; at least one
 */
public record Subject(
    String id, String criterion, String steps, String premise, boolean action, List<Shot> shots) {

  public Subject {
    shots = action ? withResults(shots) : shots;
  }

  public List<Picture> pictures() {
    return shots.stream().map(Shot::picture).distinct().toList();
  }

  public List<Picture> pictures(Photo.Role role) {
    return shots.stream().filter(shot -> shot.role() == role).map(Shot::picture).toList();
  }

  /** Its own photos from after the action, less those that are the same as the one before it. */
  public List<Picture> results() {
    List<Picture> results = new ArrayList<>();
    Picture before = Iterables.getFirst(pictures(Photo.Role.BEFORE), null);
    for (Shot shot : shots) {
      if (shot.role() == Photo.Role.BEFORE) {
        before = shot.picture();
      } else if (shot.role() == Photo.Role.AFTER && !shot.picture().equals(before)) {
        results.add(shot.picture());
      }
    }
    return results;
  }

  /** Where several photos do not say which is which, the first is before and the others after. */
  private static List<Shot> withResults(List<Shot> shots) {
    if (shots.size() < 2) {
      return shots;
    }
    boolean beforeKnown = shots.stream().anyMatch(shot -> shot.role() == Photo.Role.BEFORE);
    boolean afterKnown = shots.stream().anyMatch(shot -> shot.role() == Photo.Role.AFTER);
    List<Shot> placed = new ArrayList<>();
    for (Shot shot : shots) {
      Photo.Role role = shot.role();
      if (role == Photo.Role.SHOWS && placed.isEmpty() && !beforeKnown) {
        role = Photo.Role.BEFORE;
      } else if (role == Photo.Role.SHOWS && !placed.isEmpty() && !afterKnown) {
        role = Photo.Role.AFTER;
      }
      placed.add(new Shot(shot.file(), shot.picture(), role));
    }
    return List.copyOf(placed);
  }
}
