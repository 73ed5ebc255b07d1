package dev.playoff.scoreboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.playoff.core.document.Resource;
import dev.playoff.evidence.Pages;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Response;

/** The stylesheet and the scripts of the pages. */
final class Assets {
  private Assets() {}

  static Response of(String name) {
    String text =
        switch (name) {
          case "scoreboard.css" -> Pages.STYLESHEET + Resource.text(Assets.class, "assets/" + name);
          case "page.js", "player.js", "live.js" -> Resource.text(Assets.class, "assets/" + name);
          default -> throw new NotFound();
        };
    return Response.file(name, text.getBytes(UTF_8));
  }
}
