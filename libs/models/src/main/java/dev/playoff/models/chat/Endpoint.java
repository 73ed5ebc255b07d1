package dev.playoff.models.chat;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.campaign.JudgeModel;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.campaign.Price;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link JudgeModel} with nothing left out. */
public record Endpoint(
    URI url,
    String model,
    @Nullable String effort,
    int concurrency,
    @Nullable Integer context,
    Duration timeout,
    boolean tools,
    @Nullable Price price) {

  private static final Duration TIMEOUT = Duration.ofMinutes(10);
  private static final int HOSTED_CONCURRENCY = 4;

  /** What describes the judge's own model or server is not passed on to another one. */
  static Endpoint of(JudgeSettings judge, JudgeModel stage) {
    URI url = requireNonNullElse(stage.url(), judge.url());
    String model = requireNonNullElse(stage.model(), judge.model());
    Optional<JudgeSettings> sameServer = Optional.of(judge).filter(own -> own.url().equals(url));
    Optional<JudgeSettings> sameModel = sameServer.filter(own -> own.model().equals(model));
    return new Endpoint(
        url,
        model,
        inherit(stage.effort(), sameModel.map(JudgeSettings::effort)).orElse(null),
        inherit(stage.concurrency(), sameServer.map(JudgeSettings::concurrency))
            .orElse(url.getScheme().equals("https") ? HOSTED_CONCURRENCY : 1),
        inherit(stage.context(), sameModel.map(JudgeSettings::context)).orElse(null),
        inherit(stage.timeout(), Optional.ofNullable(judge.timeout())).orElse(TIMEOUT),
        inherit(stage.tools(), sameModel.map(JudgeSettings::tools)).orElse(true),
        // On a server that charges, a guessed price keeps the budget; no price would evade it.
        inherit(stage.price(), sameServer.map(JudgeSettings::price)).orElse(null));
  }

  /** Anthropic itself, or the address at which another server speaks its protocol. */
  public boolean anthropic() {
    return url.getHost().equals("api.anthropic.com") || url.getPath().contains("/anthropic");
  }

  String baseUrl() {
    String base = url.toString().replaceFirst("(/chat/completions|/messages)?/*$", "");
    return url.getPath().matches(".*/v\\d.*") ? base : base + "/v1";
  }

  /** A key goes only to the host that it was given for. */
  public Optional<String> key(JudgeSettings judge, Map<String, String> environment) {
    String host = url.getHost();
    return Stream.of(
            "PLAYOFF_JUDGE_KEY_" + host.toUpperCase(Locale.ROOT).replaceAll("\\W", "_"),
            url.getAuthority().equals(judge.url().getAuthority()) ? "PLAYOFF_JUDGE_KEY" : "",
            Map.of("api.anthropic.com", "ANTHROPIC_API_KEY", "api.openai.com", "OPENAI_API_KEY")
                .getOrDefault(host, ""))
        .map(variable -> environment.getOrDefault(variable, "").strip())
        .filter(key -> !key.isEmpty())
        .findFirst();
  }

  ChatFailure failure(ChatFailure.Kind kind, String what) {
    return new ChatFailure(kind, "The judge's model '" + model + "' at " + url + " " + what);
  }

  private static <T> Optional<T> inherit(@Nullable T own, Optional<T> inherited) {
    return Optional.ofNullable(own).or(() -> inherited);
  }
}
