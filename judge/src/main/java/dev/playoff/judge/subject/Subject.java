package dev.playoff.judge.subject;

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

  /** Its own photos that were taken after the action, and that differ from one taken before. */
  public List<Picture> results() {
    List<Picture> before = pictures(Photo.Role.BEFORE);
    return pictures(Photo.Role.AFTER).stream()
        .filter(after -> before.isEmpty() || !before.stream().allMatch(after::equals))
        .toList();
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
