package dev.playoff.judge.photos;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.core.document.Json;
import dev.playoff.judge.pictures.Picture;
import dev.playoff.judge.subject.Shot;
import dev.playoff.judge.subject.Subject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The checks that share one conversation. The model knows them as C1, C2 and so on, and their
 * photos as P1, P2: a name could give a verdict away.
 *
 * @param shots one for each distinct picture on offer
 */
record Batch(List<Subject> subjects, List<Shot> shots, Map<Picture, Label> labels) {
  private static final int MOST_CHECKS = 12;
  private static final int MOST_PHOTOS = 8;
  private static final int MOST_SPARE = 2;

  /**
   * Puts checks of one screen together, and those of one photo side by side, so that a screen that
   * repeats is sent once.
   *
   * @param spare photos of other checks, which these may borrow
   */
  static List<Batch> group(List<Subject> subjects, List<Shot> spare, Map<Picture, Label> labels) {
    Map<Label, Map<Picture, List<Subject>>> screens = new LinkedHashMap<>();
    for (Subject subject : subjects) {
      Picture last = subject.shots().get(subject.shots().size() - 1).picture();
      screens
          .computeIfAbsent(labels.getOrDefault(last, Label.UNKNOWN), label -> new LinkedHashMap<>())
          .computeIfAbsent(last, picture -> new ArrayList<>())
          .add(subject);
    }
    Map<Label, List<Shot>> spareByScreen =
        spare.stream()
            .collect(
                Collectors.groupingBy(shot -> labels.getOrDefault(shot.picture(), Label.UNKNOWN)));
    spareByScreen.remove(Label.UNKNOWN);
    List<Batch> batches = new ArrayList<>();
    screens.forEach(
        (label, byPicture) ->
            pack(byPicture.values().stream().flatMap(List::stream).toList())
                .forEach(
                    some ->
                        batches.add(
                            of(some, spareByScreen.getOrDefault(label, List.of()), labels))));
    return batches;
  }

  static Batch of(List<Subject> subjects, List<Shot> spare, Map<Picture, Label> labels) {
    Map<Picture, Shot> offered = new LinkedHashMap<>();
    subjects.forEach(
        subject -> subject.shots().forEach(shot -> offered.putIfAbsent(shot.picture(), shot)));
    int room = Math.min(MOST_PHOTOS, offered.size() + MOST_SPARE);
    spare.stream()
        .takeWhile(shot -> offered.size() < room)
        .forEach(shot -> offered.putIfAbsent(shot.picture(), shot));
    return new Batch(List.copyOf(subjects), List.copyOf(offered.values()), labels);
  }

  /** Two smaller batches, for a model whose context is too small for this one. */
  List<Batch> halves() {
    int middle = subjects.size() / 2;
    return Stream.of(subjects.subList(0, middle), subjects.subList(middle, subjects.size()))
        .filter(half -> !half.isEmpty())
        .map(half -> of(half, List.of(), labels))
        .toList();
  }

  String name(Subject subject) {
    return "C" + (subjects.indexOf(subject) + 1);
  }

  String name(Picture picture) {
    return "P" + (pictures().indexOf(picture) + 1);
  }

  Optional<Shot> shot(String name) {
    return shots.stream().filter(shot -> name(shot.picture()).equals(name)).findFirst();
  }

  List<Picture> pictures() {
    return shots.stream().map(Shot::picture).toList();
  }

  Label label(Picture picture) {
    return labels.getOrDefault(picture, Label.UNKNOWN);
  }

  /** Whether a check may cite a photo: its own, or a neighbour's of the same screen and build. */
  boolean mayUse(Subject subject, Picture picture) {
    return subject.pictures().stream()
        .anyMatch(own -> own.equals(picture) || label(own).admits(label(picture)));
  }

  /**
   * The checks and the list of photos. As JSON, no text from a sheet can pass for another field.
   */
  String question() {
    ObjectNode question = Json.MAPPER.createObjectNode();
    for (Subject subject : subjects) {
      ObjectNode check = question.withArrayProperty("checks").addObject();
      check.put("id", name(subject)).put("kind", subject.action() ? "action" : "shows");
      check.put("criterion", subject.criterion());
      putUnlessEmpty(check, "steps", subject.steps());
      putUnlessEmpty(check, "premise", subject.premise());
      for (Shot shot : subject.shots()) {
        check
            .withArrayProperty("photos")
            .addObject()
            .put("photo", name(shot.picture()))
            .put("role", shot.role().word());
      }
    }
    for (Picture picture : pictures()) {
      ObjectNode photo =
          question.withArrayProperty("photos").addObject().put("photo", name(picture));
      putUnlessEmpty(photo, "screen", label(picture).screen());
      putUnlessEmpty(photo, "build", label(picture).build());
    }
    return question.toString();
  }

  private static void putUnlessEmpty(ObjectNode node, String field, String value) {
    if (!value.isEmpty()) {
      node.put(field, value);
    }
  }

  private static List<List<Subject>> pack(List<Subject> subjects) {
    List<List<Subject>> packs = new ArrayList<>();
    Set<Picture> pictures = new HashSet<>();
    for (Subject subject : subjects) {
      pictures.addAll(subject.pictures());
      if (packs.isEmpty()
          || pictures.size() > MOST_PHOTOS
          || packs.get(packs.size() - 1).size() == MOST_CHECKS) {
        packs.add(new ArrayList<>());
        pictures = new HashSet<>(subject.pictures());
      }
      packs.get(packs.size() - 1).add(subject);
    }
    return packs;
  }
}
