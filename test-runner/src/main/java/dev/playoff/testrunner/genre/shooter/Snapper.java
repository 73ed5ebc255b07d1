package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.browser.Play;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Photographs the first boss, warning and item as they come, which saves replaying a long flight.
 */
final class Snapper {
  private final Set<String> taken = new HashSet<>();

  void consider(Play play, Sky sky) {
    List<Flyer> present = sky.present();
    take(play, "warning", () -> !Lanes.markedNow(sky).isEmpty());
    take(
        play,
        "item",
        () ->
            present.stream()
                .anyMatch(
                    flyer ->
                        Cast.isDrop(flyer)
                            && Loot.isRare(flyer, sky)
                            && flyer.box().gap(sky.ship()) > 0));
    take(
        play,
        "boss",
        () ->
            present.stream().anyMatch(flyer -> flyer.stoppedShots() >= 6)
                && new Cast(sky).bosses().stream().anyMatch(present::contains));
  }

  private void take(Play play, String scene, BooleanSupplier showing) {
    if (!taken.contains(scene) && showing.getAsBoolean()) {
      taken.add(scene);
      play.photo();
    }
  }
}
