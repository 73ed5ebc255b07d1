package dev.playoff.testrunner.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.playtest.Pages;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Gestures;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Notice;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TouchscreenTest {
  private static final Driver DRIVER = new Driver();
  private static final String FITTED =
      "<!doctype html><meta name=viewport content='width=device-width,initial-scale=1'>";
  private static final String LOG =
      """
      <p style="position:fixed;top:0;font-size:8px;margin:0">:</p><script>
      for (const type of ["touchstart", "touchend", "pointerdown", "click", "keydown", "keyup", "contextmenu"])
        addEventListener(type, (event) => document.querySelector("p").textContent +=
          ` ${type}${type === "click" ? ` ${event.pageX} ${event.pageY}` : ""}`);
      </script>
      """;
  private static final Box SPOT = new Box(200, 300, 0, 0);
  private static final String TAP = ": pointerdown touchstart touchend click 200 300";

  @TempDir Path folder;

  @AfterAll
  static void close() {
    DRIVER.close();
  }

  private Stage stage(String html) throws IOException {
    return new Stage(
        DRIVER, EntryFiles.at(Pages.entry(folder.resolve("game"), html)).orElseThrow(), "", 0);
  }

  private static Play phone(Stage stage) {
    return stage.play(Device.PHONE, 1).run(1);
  }

  private static String text(Play play) {
    return Line.in(play.lookAfter(1)).get(0).text();
  }

  @Test
  void aTapMakesOneClickHoweverSlowTheMachineAndALongPressNone() throws Exception {
    try (Stage stage = stage(FITTED + LOG)) {
      Action tap = Gestures.tap(SPOT, "it");
      Play play = phone(stage).perform(tap);
      assertThat(text(play)).isEqualTo(TAP);
      assertThat(text(stage.rewind(play.now()))).isEqualTo(TAP);

      Play slow = phone(stage).perform(tap.part(0, 3));
      Thread.sleep(1200);
      assertThat(text(slow.perform(tap.part(3, tap.ticks())))).isEqualTo(TAP);

      assertThat(text(phone(stage).perform(Gestures.hold(SPOT, "it", 40))))
          .isEqualTo(": pointerdown touchstart touchend");
      assertThat(text(phone(stage).perform(Action.press(Key.ENTER).then(Action.click(SPOT, "it")))))
          .isEqualTo(TAP);
    }
  }

  @Test
  void oneBrowserIsAPhoneAndThenADesktopAgain() throws IOException {
    String html =
        """
        <!doctype html><body><script>document.write([document.documentElement.clientWidth, devicePixelRatio, "ontouchstart" in window,
          matchMedia("(pointer: coarse)").matches, matchMedia("(hover: hover)").matches, /Mobile/.test(navigator.userAgent)])</script>
        """;
    try (Stage stage = stage(html)) {
      Play phone = phone(stage);
      String first = text(phone);
      assertThat(first).endsWith(",2,true,true,false,true");
      assertThat(phone.frame().viewport().layoutWidth()).isEqualTo(980);
      assertThat(text(phone(stage))).isEqualTo(first);
      assertThat(phone.frame().viewport().scale()).isBetween(0.39, 0.4);
      assertThat(text(stage.play())).isEqualTo("1280,1,false,false,true,false");
    }
  }

  @Test
  void aTapLandsOnItsPlaceInAShrunkenPage() throws IOException {
    try (Stage stage = stage("<!doctype html>" + LOG)) {
      assertThat(text(phone(stage).perform(Gestures.tap(new Box(805, 1505, 0, 0), "it"))))
          .matches(".* click 80\\d 150\\d");
    }
  }

  @Test
  void aLargePageIsScrolledToATapAndByADrag() throws IOException {
    try (Stage stage = stage(FITTED + "<div style='width:800px;height:3000px'></div>" + LOG)) {
      Play play = phone(stage).perform(Gestures.tap(new Box(700, 2500, 0, 0), "it"));
      assertThat(text(play)).endsWith("click 700 2500");
      assertThat(play.recording().notices(Notice.Kind.SCROLLED)).isEmpty();

      play.perform(Gestures.drag(200, 600, 200, 300, 24)).run(1);
      assertThat(play.recording().notices(Notice.Kind.SCROLLED)).isNotEmpty();
      play.perform(Gestures.spread(200, 400, 200)).run(1);
      assertThat(play.recording().notices(Notice.Kind.ZOOMED)).isNotEmpty();
      assertThat(phone(stage).lookAfter(1).viewport().scale()).isEqualTo(1);
    }
  }
}
