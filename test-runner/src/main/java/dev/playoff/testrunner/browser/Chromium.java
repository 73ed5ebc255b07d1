package dev.playoff.testrunner.browser;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import dev.playoff.testrunner.recording.Notice;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A running browser with one tab, which can reach the entry's folder and nothing else. */
final class Chromium implements AutoCloseable {
  static final String FOLDER_URL = "file://" + Launcher.ENTRY + "/";

  private static final Pattern OUTSIDE = Pattern.compile("^(?!" + FOLDER_URL + "|blob:|data:)");
  private static final Duration LONGEST_COMMAND = Duration.ofSeconds(3);
  private static final Gson GSON = new Gson();
  private static final List<String> ARGUMENTS =
      List.of(
          "--disable-smooth-scrolling",
          // No page lives long enough to repay the optimising compiler, or a compositor of its own.
          "--js-flags=--max-old-space-size=768 --no-turbofan --single-threaded-gc --min-semi-space-size=16",
          "--disable-features=RenderDocument,PaintHolding,HttpsUpgrades,Translate,OptimizationHints,MediaRouter",
          "--enable-features=NetworkServiceInProcess2",
          "--in-process-gpu",
          "--no-zygote",
          "--num-raster-threads=1",
          "--disable-gpu-compositing",
          "--disable-accelerated-2d-canvas");

  private final Browser browser;
  private final Watchdog watchdog;
  private final CDPSession session;
  private final BiConsumer<Notice.Kind, String> notices;

  Chromium(Driver driver, Launcher launcher, BiConsumer<Notice.Kind, String> notices)
      throws IOException {
    this.notices = notices;
    browser =
        driver
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(launcher.script())
                    .setArgs(ARGUMENTS));
    watchdog = new Watchdog(launcher.process());
    Page page =
        browser.newPage(
            new Browser.NewPageOptions().setViewportSize(null).setAcceptDownloads(false));
    page.context().route(OUTSIDE, this::refuse);
    page.onPopup(Page::close);
    page.onRequestFailed(this::noteFailure);
    page.onCrash(crashed -> watchdog.end(new Breakdown(Notice.Kind.CRASHED, "crashes its tab")));
    session = page.context().newCDPSession(page);
    // Playwright never answers a command that was in flight when its browser ended. Listeners run
    // inside the waiting call, so this exception is what ends the wait.
    browser.onDisconnected(
        ended -> {
          if (watchdog.isGuarding()) {
            throw new PlaywrightException("it ended in the middle of a game");
          }
        });
  }

  private void refuse(Route route) {
    notices.accept(Notice.Kind.OUTSIDE, route.request().url());
    if (route.request().isNavigationRequest()) {
      // "No content" leaves the game on screen, where a failure would show an error page.
      route.fulfill(new Route.FulfillOptions().setStatus(204));
    } else {
      route.abort();
    }
  }

  private void noteFailure(Request request) {
    if (request.url().startsWith(FOLDER_URL)
        && "net::ERR_FILE_NOT_FOUND".equals(request.failure())) {
      notices.accept(Notice.Kind.MISSING, fileOf(request.url()));
    }
  }

  /** The address of a file of the entry. */
  static String urlOf(Path file) {
    return Path.of(Launcher.ENTRY).resolve(file).toUri().toString();
  }

  /** The file of the entry at an address; any other address as it is. */
  static String fileOf(String url) {
    if (!url.startsWith(FOLDER_URL)) {
      return url;
    }
    String file = url.substring(FOLDER_URL.length()).replaceAll("[?#].*", "");
    return URLDecoder.decode(
        file.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
  }

  void on(String event, Consumer<JsonObject> listener) {
    session.on(event, listener);
  }

  JsonObject send(String method, Map<String, ?> parameters) {
    return send(method, parameters, LONGEST_COMMAND);
  }

  /** Sends a DevTools command, during which the page may use this much CPU time. */
  JsonObject send(String method, Map<String, ?> parameters, Duration allowed) {
    try {
      return watchdog.guard(
          allowed, () -> session.send(method, GSON.toJsonTree(parameters).getAsJsonObject()));
    } catch (PlaywrightException e) {
      throw watchdog.cause().orElse(e);
    }
  }

  Duration spent() {
    return watchdog.spent();
  }

  @Override
  public void close() {
    watchdog.close();
    try {
      browser.close();
    } catch (PlaywrightException alreadyGone) {
      // The driver has ended too, so there is nothing to tidy up.
    }
  }
}
