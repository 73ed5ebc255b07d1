package dev.playoff.models.chat;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.campaign.Price;
import dev.playoff.core.result.Spending;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts tokens and money by stage, and forbids the next request once the budget is spent. */
public final class Meter {
  private final @Nullable Double budget;
  private final double spentBefore;
  private final Consumer<Endpoint> permission;
  private final Map<List<String>, Spending> spending = new LinkedHashMap<>();

  /**
   * @param spentBefore what earlier work took from the same budget
   * @param permission runs before each request, and throws a {@link ChatFailure} to forbid it
   */
  public Meter(@Nullable Double budget, double spentBefore, Consumer<Endpoint> permission) {
    this.budget = budget;
    this.spentBefore = spentBefore;
    this.permission = permission;
  }

  public synchronized List<Spending> spending() {
    return List.copyOf(spending.values());
  }

  public double cost() {
    return spending().stream().mapToDouble(line -> requireNonNullElse(line.cost(), 0.0)).sum();
  }

  void permit(Endpoint endpoint) {
    permission.accept(endpoint);
    if (budget != null && spentBefore + cost() >= budget) {
      throw new ChatFailure(
          ChatFailure.Kind.STOPPED,
          String.format(
              Locale.ROOT,
              "The judge has spent %.2f of its budget of %.2f. Raise it to go on;"
                  + " finished answers are not paid for again.",
              spentBefore + cost(),
              budget));
    }
  }

  synchronized void count(String stage, Endpoint endpoint, long input, long output) {
    Price price = endpoint.price();
    Double cost = price == null ? null : Double.valueOf(price.of(input, output));
    spending.merge(
        List.of(stage, endpoint.model()),
        new Spending(stage, endpoint.model(), 1, input, output, cost),
        Spending::plus);
  }
}
