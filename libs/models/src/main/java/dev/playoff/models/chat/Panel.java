package dev.playoff.models.chat;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.campaign.JudgeModel;
import dev.playoff.core.campaign.JudgeSettings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The judge's models, by stage. It remembers which servers failed, so make one for each run. */
public final class Panel {
  private final JudgeSettings settings;
  private final Map<String, String> environment;
  private final Cache cache;
  private final Meter meter;
  private final Map<Endpoint, Provider> providers;

  /**
   * @param environment where the keys are
   */
  public Panel(JudgeSettings settings, Map<String, String> environment, Cache cache, Meter meter) {
    this(settings, environment, cache, meter, new ConcurrentHashMap<>());
  }

  private Panel(
      JudgeSettings settings,
      Map<String, String> environment,
      Cache cache,
      Meter meter,
      Map<Endpoint, Provider> providers) {
    this.providers = providers;
    this.settings = settings;
    this.environment = environment;
    this.cache = cache;
    this.meter = meter;
  }

  /** The same run, with another cache. */
  public Panel with(Cache other) {
    return new Panel(settings, environment, other, meter, providers);
  }

  public JudgeSettings settings() {
    return settings;
  }

  public Consultant indexer() {
    return consultant("index", settings.indexer());
  }

  public Consultant reader() {
    return consultant("read", settings.reader());
  }

  public Consultant describer() {
    return consultant("describe", settings.describer());
  }

  public Consultant decider() {
    return consultant("decide", settings.decider());
  }

  public List<Consultant> reviewers() {
    return settings.reviewers().isEmpty()
        ? List.of(consultant("review", null))
        : settings.reviewers().stream()
            .distinct()
            .map(model -> consultant("review", model))
            .toList();
  }

  private Consultant consultant(String stage, @Nullable JudgeModel chosen) {
    List<Provider> inOrder =
        Stream.of(
                requireNonNullElse(chosen, JudgeModel.named(settings.model())), settings.fallback())
            .filter(Objects::nonNull)
            .map(model -> Endpoint.of(settings, model))
            .distinct()
            .map(endpoint -> providers.computeIfAbsent(endpoint, this::connect))
            .toList();
    return new Consultant(stage, inOrder, false, cache, meter);
  }

  private Provider connect(Endpoint endpoint) {
    return new Provider(endpoint, endpoint.key(settings, environment));
  }
}
