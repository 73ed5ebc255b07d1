package dev.playoff.core.campaign;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.playoff.core.fault.BadInput;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The models that settle what playing could not. It is stored in the bucket, so it holds no key.
 * The components from {@code url} to {@code price} are those of {@link JudgeModel}.
 *
 * @param budget the most that a campaign, or one run over a sheet, may spend, in the prices' money
 * @param fallback takes over a conversation that another model cannot finish
 * @param ignore a side finding that contains one of these phrases is left out
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record JudgeSettings(
    URI url,
    String model,
    @Nullable String effort,
    @Nullable Integer concurrency,
    @Nullable Integer context,
    @Nullable Duration timeout,
    @Nullable Boolean tools,
    @Nullable Price price,
    @Nullable Double budget,
    @Nullable JudgeModel fallback,
    @Nullable JudgeModel indexer,
    @Nullable JudgeModel reader,
    @Nullable JudgeModel describer,
    @Nullable JudgeModel decider,
    List<JudgeModel> reviewers,
    List<String> ignore) {

  public JudgeSettings {
    JudgeModel own =
        new JudgeModel(url, model, effort, concurrency, context, timeout, tools, price);
    if (budget != null && !(budget > 0)) {
      throw new IllegalArgumentException("The judge's budget must be more than 0.");
    }
    if (budget != null
        && Stream.concat(
                Stream.of(own, fallback, indexer, reader, describer, decider), reviewers.stream())
            .allMatch(stage -> stage == null || stage.price() == null)) {
      throw new IllegalArgumentException(
          "The judge's budget needs a price for a million tokens, such as"
              + " 'price: {input: 3, output: 15}'.");
    }
  }

  /** One model for every stage. */
  public JudgeSettings(URI url, String model) {
    this(
        url, model, null, null, null, null, null, null, null, null, null, null, null, null,
        List.of(), List.of());
  }

  /** The file's judge, or else the one that the two variables name, or else none. */
  public static @Nullable JudgeSettings orFromEnvironment(
      @Nullable JudgeSettings inFile, Map<String, String> environment) {
    String url = environment.getOrDefault("PLAYOFF_JUDGE_URL", "").strip();
    String model = environment.getOrDefault("PLAYOFF_JUDGE_MODEL", "").strip();
    if (inFile != null || (url.isEmpty() && model.isEmpty())) {
      return inFile;
    }
    if (url.isEmpty() || model.isEmpty()) {
      throw new BadInput("Set both PLAYOFF_JUDGE_URL and PLAYOFF_JUDGE_MODEL, or neither.");
    }
    try {
      return new JudgeSettings(Server.address(url), model);
    } catch (IllegalArgumentException e) {
      throw new BadInput("PLAYOFF_JUDGE_URL: " + e.getMessage(), e);
    }
  }

  /** Whether any stage's model lives on this server. */
  public boolean uses(Server server) {
    return Stream.concat(
            Stream.of(JudgeModel.named(model), fallback, indexer, reader, describer, decider),
            reviewers.stream())
        .filter(Objects::nonNull)
        .map(stage -> requireNonNullElse(stage.url(), url))
        .anyMatch(server::isAt);
  }
}
