package dev.playoff.evidence;

import dev.playoff.core.document.Resource;
import dev.playoff.core.verdict.Catalogue;
import io.quarkus.qute.Engine;
import io.quarkus.qute.EngineBuilder;
import io.quarkus.qute.EvalContext;
import io.quarkus.qute.HtmlEscaper;
import io.quarkus.qute.NamespaceResolver;
import io.quarkus.qute.RawString;
import io.quarkus.qute.ReflectionValueResolver;
import io.quarkus.qute.StringTemplateLocation;
import io.quarkus.qute.TemplateLocator.TemplateLocation;
import io.quarkus.qute.UserTagSectionHelper;
import io.quarkus.qute.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Renders the Qute templates that lie beside a class. Every value is escaped. Templates can use:
 *
 * <ul>
 *   <li>{@code {#page title=...}...{/page}}, a whole document with the stylesheet in it;
 *   <li>{@code {#check check base=... /}}, a verdict with its evidence, where {@code base} is the
 *       link that the photos' files are relative to: empty, or ending in a slash. With {@code
 *       cited=true} it is unfolded, and is not the check's anchor;
 *   <li>{@code {#verdict verdict /}}, {@code {#playable playable /}} and {@code {#photo link
 *       caption=... /}};
 *   <li>{@code {label:key}} and {@code {label:key(arguments)}}, from {@link Labels};
 *   <li>{@code {evidence:link(path)}}, {@code {evidence:translate(text)}}, {@code
 *       {evidence:criterion(id)}}, {@code {evidence:language}} and {@code {evidence:stylesheet}}.
 * </ul>
 */
public final class Pages {
  public static final String STYLESHEET = Resource.text(Pages.class, "evidence.css");

  private static final List<String> TAGS = List.of("page", "check", "verdict", "playable", "photo");

  private final Engine engine;

  /** The owner's package holds its templates, and its {@code labels.properties}. */
  public Pages(Class<?> owner, Labels.Language language) {
    Labels labels = new Labels(owner, language);
    EngineBuilder builder =
        Engine.builder()
            .addDefaults()
            .addValueResolver(new ReflectionValueResolver())
            .addResultMapper(new HtmlEscaper(List.of(Variant.TEXT_HTML)))
            .addLocator(name -> locate(owner, name).or(() -> locate(Pages.class, name)))
            .addNamespaceResolver(namespace("label", labels::get))
            .addNamespaceResolver(
                namespace(
                    "evidence", (name, arguments) -> function(name, arguments, language, labels)));
    TAGS.forEach(
        tag -> builder.addSectionHelper(new UserTagSectionHelper.Factory(tag, "tags/" + tag)));
    engine = builder.build();
  }

  /** Renders {@code template}, which is named without its {@code .html}. */
  public String render(String template, Map<String, ?> data) {
    return engine.getTemplate(template).render(data);
  }

  private static Object function(
      String name, Object[] arguments, Labels.Language language, Labels labels) {
    return switch (name) {
      case "language" -> language.word();
      case "stylesheet" -> new RawString(STYLESHEET);
      case "link" -> Links.to(arguments[0].toString());
      case "translate" -> labels.translate(arguments[0].toString());
      case "criterion" ->
          labels.translate(
              Catalogue.find(arguments[0].toString())
                  .map(Catalogue.Definition::criterion)
                  .orElse(""));
      default -> throw new IllegalArgumentException("Templates have no evidence:" + name);
    };
  }

  private static NamespaceResolver namespace(String name, BiFunction<String, Object[], ?> call) {
    return NamespaceResolver.builder(name)
        .resolve(context -> call.apply(context.getName(), arguments(context)))
        .build();
  }

  private static Object[] arguments(EvalContext context) {
    return context.getParams().stream()
        .map(parameter -> context.evaluate(parameter).toCompletableFuture().join())
        .toArray();
  }

  private static Optional<TemplateLocation> locate(Class<?> owner, String name) {
    return Optional.ofNullable(owner.getResource(name + ".html"))
        .map(
            url ->
                new StringTemplateLocation(
                    Resource.text(owner, name + ".html"),
                    Optional.of(Variant.forContentType(Variant.TEXT_HTML))));
  }
}
