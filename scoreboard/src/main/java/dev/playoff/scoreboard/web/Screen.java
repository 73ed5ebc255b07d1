package dev.playoff.scoreboard.web;

import static java.util.Objects.requireNonNull;

import dev.playoff.evidence.Labels;
import dev.playoff.evidence.Labels.Language;
import dev.playoff.evidence.Pages;
import dev.playoff.scoreboard.board.View;
import dev.playoff.scoreboard.http.NotFound;
import dev.playoff.scoreboard.http.Request;
import dev.playoff.scoreboard.http.Response;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One request for a page, and the values that its template is given. */
final class Screen {
  private static final Map<Language, Pages> PAGES = new ConcurrentHashMap<>();

  private final Library library;
  private final Request request;
  private final Language language;
  private final Map<String, @Nullable Object> data = new HashMap<>();
  private @Nullable View view;

  Screen(Library library, Request request, Language language) {
    this.library = library;
    this.request = request;
    this.language = language;
  }

  Screen of(View shown) {
    view = shown;
    return this;
  }

  Screen with(String name, @Nullable Object value) {
    data.put(name, value);
    return this;
  }

  Request request() {
    return request;
  }

  View view() {
    return requireNonNull(view);
  }

  Labels labels() {
    return new Labels(Site.class, language);
  }

  Addresses addresses() {
    return new Addresses(request.path(), language, library.signatures());
  }

  Response show(String template) {
    if (!request.reads()) {
      throw new NotFound();
    }
    with("view", view)
        .with("live", library.live())
        .with("template", template)
        .with("to", addresses())
        .with("say", new Say(labels()));
    return Response.html(
        PAGES
            .computeIfAbsent(language, wanted -> new Pages(Site.class, wanted))
            .render(template, data));
  }
}
