package dev.playoff.testrunner.playtest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small entries for tests, most of them made from one working game. */
public final class Pages {
  private Pages() {}

  /** The game, with statements in the place of one of its comments. */
  public static String game(String comment, String statements) throws IOException {
    return Resources.toString(Resources.getResource(Pages.class, "catch.html"), UTF_8)
        .replace("/* " + comment + " */", statements);
  }

  public static String game() throws IOException {
    return game("on Space", "");
  }

  /** Writes an index.html, and returns its folder. */
  public static Path entry(Path folder, String html) throws IOException {
    Files.writeString(Files.createDirectories(folder).resolve("index.html"), html);
    return folder;
  }
}
