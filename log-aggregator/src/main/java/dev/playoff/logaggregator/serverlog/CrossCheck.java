package dev.playoff.logaggregator.serverlog;

import dev.playoff.core.result.Metrics;
import dev.playoff.logaggregator.metrics.Figures;
import dev.playoff.logaggregator.metrics.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** Holds the gateway's figures against those in the server's own log. */
public final class CrossCheck {

  /** A figure on which the two disagree. */
  public record Difference(String model, String figure, double gateway, double log) {}

  private record Figure(String name, ToDoubleFunction<Figures> value, double tolerance) {}

  // The log rounds its times, so only speeds may differ a little.
  private static final List<Figure> FIGURES =
      List.of(
          new Figure("requests", Figures::requests, 0),
          new Figure("promptTokens", Figures::promptTokens, 0),
          new Figure("generatedTokens", Figures::generatedTokens, 0),
          new Figure("tokensPerSecond", Figures::tokensPerSecond, 0.01),
          new Figure("maxContext", Figures::maxContext, 0),
          new Figure("truncations", Figures::truncations, 0),
          new Figure("overflows", Figures::overflows, 0));

  private CrossCheck() {}

  /**
   * Empty if the two agree on every model of the campaign. The log's other models are ignored.
   *
   * @param entries the metrics of each model's entries, by the model's id on its server
   */
  public static List<Difference> differences(
      Map<String, List<Metrics>> entries, Map<String, Figures> log) {
    List<Difference> differences = new ArrayList<>();
    new TreeMap<>(entries)
        .forEach(
            (model, metrics) -> {
              Tally tally = new Tally();
              metrics.forEach(tally::addEntry);
              // A server with one model logs its file's name, without the extension.
              Figures logged =
                  log.getOrDefault(
                      model, log.getOrDefault(ServerLogs.modelIn(model), new Tally().figures()));
              for (Figure figure : FIGURES) {
                double ours = figure.value().applyAsDouble(tally.figures());
                double theirs = figure.value().applyAsDouble(logged);
                if (Math.abs(ours - theirs) > figure.tolerance() * theirs) {
                  differences.add(new Difference(model, figure.name(), ours, theirs));
                }
              }
            });
    return differences;
  }
}
