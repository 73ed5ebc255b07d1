package dev.playoff.testrunner.playtest;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.playoff.core.verdict.Photo;
import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes the photos that findings ask for, by replaying to each moment, and stores each once. */
final class Album {
  private final Stage stage;
  private final Path folder;
  private final Map<Shot, byte[]> taken = new HashMap<>();
  private final Map<HashCode, String> files = new HashMap<>();

  /** Runs that share their seed and their first inputs share those moments too. */
  private record Shot(Device device, int seed, Action inputs) {
    Shot(Moment moment) {
      this(
          moment.recording().device(),
          moment.recording().seed(),
          moment.recording().inputs(0, moment.tick()));
    }
  }

  Album(Stage stage, Path folder) {
    this.stage = stage;
    this.folder = folder;
  }

  void take(List<Finding.Exhibit> exhibits) {
    List<Moment> wanted = new ArrayList<>(exhibits.stream().map(Finding.Exhibit::moment).toList());
    wanted.forEach(
        moment ->
            moment
                .recording()
                .photo(moment.tick())
                .ifPresent(jpeg -> taken.put(new Shot(moment), jpeg)));
    wanted.removeIf(moment -> taken.containsKey(new Shot(moment)) || moment.tick() <= 0);
    // Changing the device is dear.
    wanted.sort(
        Comparator.comparing((Moment moment) -> moment.recording().device())
            .thenComparingInt(Moment::tick));
    while (!wanted.isEmpty()) {
      Recording run = wanted.get(wanted.size() - 1).recording();
      List<Moment> onTheWay =
          wanted.stream()
              .filter(moment -> new Shot(moment).equals(new Shot(new Moment(run, moment.tick()))))
              .toList();
      wanted.removeAll(onTheWay);
      replay(run, onTheWay);
    }
  }

  private void replay(Recording run, List<Moment> moments) {
    try {
      Play play = stage.restage(run);
      for (Moment moment : moments) {
        play.perform(run.inputs(play.tick(), moment.tick())).photo();
        play.recording().photo(moment.tick()).ifPresent(jpeg -> taken.put(new Shot(moment), jpeg));
      }
    } catch (CannotTell e) {
      // A page that cannot be followed has its verdicts, and goes without photos.
    }
  }

  List<Photo> photos(List<Finding.Exhibit> exhibits) throws IOException {
    List<Photo> photos = new ArrayList<>();
    for (Finding.Exhibit exhibit : exhibits) {
      byte[] jpeg = taken.get(new Shot(exhibit.moment()));
      if (jpeg != null) {
        photos.add(
            new Photo(
                store(jpeg, exhibit.scene()), exhibit.scene(), exhibit.role(), exhibit.caption()));
      }
    }
    return photos;
  }

  private String store(byte[] jpeg, String scene) throws IOException {
    String fresh = "%02d-%s.jpg".formatted(files.size() + 1, scene);
    String known = files.putIfAbsent(Hashing.sha256().hashBytes(jpeg), fresh);
    if (known != null) {
      return known;
    }
    Files.write(folder.resolve(fresh), jpeg);
    return fresh;
  }
}
