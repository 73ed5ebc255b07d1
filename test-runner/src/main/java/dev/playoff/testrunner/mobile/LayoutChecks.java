package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.PlayArea;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Part;
import dev.playoff.testrunner.recording.Viewport;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How the page lies on a phone, and whether it stays there under a finger. */
final class LayoutChecks {
  private static final int WIDTH = Device.PHONE.screen().width();
  private static final double NEARLY = 0.94;
  private static final int SMALLEST_TYPE = 10;

  private LayoutChecks() {}

  static Finding viewport(Game game) {
    Screen title = Inspection.of(game.onPhone()).title();
    Viewport viewport = title.frame().viewport();
    if (title.frame().tick() == 0) {
      return Finding.blocked("The page could not be seen on the phone.");
    }
    Finding finding =
        viewport.layoutWidth() * NEARLY <= WIDTH && viewport.scale() >= NEARLY
            ? Finding.pass("The page is laid out at the phone's width.")
            : Finding.fail(
                "The page is %d px wide, and the phone shrinks it to %.0f%%.",
                Math.max(viewport.layoutWidth(), viewport.width()), viewport.scale() * 100);
    return finding
        .measured("layoutWidth", viewport.layoutWidth())
        .measured("scale", viewport.scale())
        .shows(title.moment(), Mobile.TITLE, "On a phone");
  }

  static Finding fits(Game game) {
    Inspection inspection = Inspection.of(game.onPhone());
    for (Screen screen : Inspection.screens(game)) {
      Optional<Finding> misfit = misfit(screen);
      if (misfit.isPresent()) {
        return misfit.get().shows(screen.moment(), screen.scene(), "On a phone");
      }
    }
    if (inspection.play().isEmpty()) {
      return PlayChecks.unreached(game);
    }
    return (losesHud(game) || Hud.drawnOutside(game).isPresent()
            ? Finding.fail("Figures that show on a desktop are not on the phone's screen.")
            : Finding.pass("Play area, figures and controls are on one screen, undistorted."))
        .shows(inspection.play().get().moment(), Mobile.PLAY, "In play");
  }

  static boolean losesHud(Game game) {
    return game.onPhone().opening().stream().noneMatch(Signs::hasCounters)
        && Inspection.of(game.onPhone()).play().stream()
            .allMatch(screen -> Hud.on(screen, game.onPhone().opening()).isEmpty())
        && !game.entrance().ways().isEmpty()
        && game.opening().stream().anyMatch(Signs::hasCounters);
  }

  private static Optional<Finding> misfit(Screen screen) {
    Viewport viewport = screen.frame().viewport();
    if (viewport.pageWidth() > viewport.width() + 2) {
      return Optional.of(
          Finding.fail(
              "The page scrolls sideways: it is %d px wide, and %d show.",
              viewport.pageWidth(), viewport.width()));
    }
    if (!screen.scene().equals(Mobile.PLAY)) {
      return screen.all(Part.Kind.CONTROL).stream()
          .filter(part -> TargetsCheck.leadsIn(part) && !screen.holds(part.box()))
          .findFirst()
          .map(LayoutChecks::offScreen);
    }
    Box area = PlayArea.of(screen.frame());
    Optional<Part> field =
        screen.parts().stream()
            .filter(part -> part.kind() == Part.Kind.CANVAS || part.kind() == Part.Kind.PANEL)
            .filter(part -> part.shown().overlap(area) >= 0.97 * part.shown().union(area).area())
            .min(Comparator.comparing(Part::kind).thenComparingInt(part -> part.box().area()));
    if (field.isPresent()) {
      Box whole = field.get().box();
      double stretch = field.get().stretch();
      if (!screen.holds(whole) || field.get().shown().area() < NEARLY * whole.area()) {
        return Optional.of(
            Finding.fail(
                "Only %d%% of the play area is on the screen.",
                100L * field.get().shown().overlap(viewport.window()) / whole.area()));
      }
      if (Math.min(stretch, 1 / stretch) < NEARLY) {
        return Optional.of(
            Finding.fail(
                "The canvas is distorted: a square comes out %.2f times as wide as high.",
                stretch));
      }
    }
    return screen.parts().stream()
        .filter(
            part ->
                part.kind() == Part.Kind.CONTROL
                    || (part.kind() == Part.Kind.TEXT && Hud.isLabel(part.text())))
        .filter(part -> !screen.holds(part.box()) || part.shown().area() < part.box().area() * 0.6)
        .findFirst()
        .map(LayoutChecks::offScreen);
  }

  private static Finding offScreen(Part part) {
    return Finding.fail("“%s” is not on the screen without scrolling.", part.text());
  }

  static Finding legible(Game game) {
    Game phone = game.onPhone();
    List<Frame> play = phone.opening();
    Screen screen = Inspection.of(phone).play().orElseThrow();
    Optional<Hud.Text> smallest =
        Hud.on(screen, play).stream().min(Comparator.comparingDouble(Hud.Text::size));
    if (smallest.isEmpty()) {
      return losesHud(game)
          ? Finding.hiddenBy(Mobile.FITS)
          : Finding.blocked("No figures could be read in play.");
    }
    long size = Math.round(screen.displayed(smallest.get().size()));
    return (size >= SMALLEST_TYPE
            ? Finding.pass("The smallest of the figures is %d px high.", size)
            : Finding.fail("“%s” is displayed at %d px.", smallest.get().words(), size))
        .measured("smallestPixels", size)
        .shows(screen.moment(), Mobile.PLAY, "In play");
  }

  static Finding noScroll(Game game) {
    Game phone = game.onPhone();
    Inspection inspection = Inspection.of(phone);
    if (inspection.play().isEmpty() || inspection.handled().recording().breakdown().isPresent()) {
      return Finding.blocked("The tester could not drag on a game in play.");
    }
    return inspection
        .moved()
        .map(
            notice ->
                notice.kind() == Notice.Kind.ZOOMED
                    ? Finding.fail("Two fingers on the play area zoom the page.")
                    : Finding.fail("A drag on the play area scrolls the page."))
        .orElseGet(() -> Finding.pass("Drags and a pinch on the play area leave the page still."))
        .before(inspection.play().get().moment(), Mobile.PLAY, "In play")
        .after(inspection.handled(), Mobile.PLAY, "After dragging");
  }
}
