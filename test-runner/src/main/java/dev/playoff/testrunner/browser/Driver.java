package dev.playoff.testrunner.browser;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.impl.driver.jar.DriverJar;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.sandbox.Programs;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Playwright's driver process. It starts when first needed, and belongs to one thread. */
public final class Driver implements AutoCloseable {
  private static final String FOLDER_PROPERTY = "playwright.cli.dir";

  private @Nullable Playwright playwright;

  BrowserType chromium() {
    if (playwright == null) {
      Path cache = unpackOnce();
      // Node would double its young generation every hundred games or so, for no gain.
      Map<String, String> environment =
          Map.of(
              "NODE_COMPILE_CACHE",
              cache.resolve("compiled").toString(),
              "NODE_OPTIONS",
              "--max-semi-space-size=8");
      playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment));
    }
    return playwright.chromium();
  }

  /** Left to itself, Playwright unpacks 130 MB at every start. */
  private static synchronized Path unpackOnce() {
    String home = System.getProperty("user.home") + "/.cache";
    Path cache = Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", home), "playoff");
    Path folder =
        cache.resolve("playwright-" + Playwright.class.getPackage().getImplementationVersion());
    try {
      if (!Files.isDirectory(folder)) {
        Path fresh = Files.createTempDirectory(Files.createDirectories(cache), "unpacking");
        DriverJar.installDriverTo(fresh);
        try {
          Files.move(fresh, folder);
        } catch (FileSystemException anotherProcessWasFirst) {
          MoreFiles.deleteRecursively(fresh, RecursiveDeleteOption.ALLOW_INSECURE);
        }
      }
    } catch (IOException | URISyntaxException e) {
      throw new OurFailure(
          "Cannot unpack the browser's driver into %s (%s). Set XDG_CACHE_HOME to a folder with room."
              .formatted(cache, e),
          e);
    }
    System.setProperty(FOLDER_PROPERTY, folder.toString());
    return folder;
  }

  /** Ends the process. The next use starts another. */
  @Override
  public void close() {
    Playwright running = playwright;
    playwright = null;
    try {
      if (running != null) {
        running.close();
      }
    } catch (PlaywrightException alreadyGone) {
      // An interrupt or a signal has ended it, which is all that was wanted.
    }
  }

  /** The browser that PLAYOFF_CHROMIUM names, else the headless shell or Chromium on the PATH. */
  public static Path program() {
    Optional<Path> shell =
        System.getenv().getOrDefault("PLAYOFF_CHROMIUM", "").isEmpty()
            ? Programs.find("chromium-headless-shell")
            : Optional.empty();
    return shell.orElseGet(
        () -> Programs.require("chromium", "sudo apt-get install chromium-headless-shell"));
  }
}
