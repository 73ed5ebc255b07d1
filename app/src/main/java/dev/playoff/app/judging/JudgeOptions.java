package dev.playoff.app.judging;

import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.fault.BadInput;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the judge's models. */
public final class JudgeOptions {
  @Option(
      names = "--judge-url",
      paramLabel = "URL",
      description = "An OpenAI-compatible server, or Anthropic.")
  private @Nullable String url;

  @Option(
      names = "--judge-model",
      paramLabel = "NAME",
      description = "A model on it that takes pictures.")
  private @Nullable String model;

  @Option(
      names = "--judge-settings",
      paramLabel = "FILE",
      description = "In place of those two: YAML with the keys of a campaign's judge.")
  private @Nullable Path file;

  /** Empty if neither an option nor a variable names a judge. */
  public Optional<JudgeSettings> chosen() {
    Map<String, String> named = new HashMap<>(System.getenv());
    if (url != null) {
      named.put("PLAYOFF_JUDGE_URL", url);
    }
    if (model != null) {
      named.put("PLAYOFF_JUDGE_MODEL", model);
    }
    return Optional.ofNullable(
        JudgeSettings.orFromEnvironment(
            file == null ? null : YamlFile.open(file).read(JudgeSettings.class), named));
  }

  JudgeSettings settings() {
    return chosen()
        .orElseThrow(
            () ->
                new BadInput(
                    "No judge is chosen. Set PLAYOFF_JUDGE_URL and PLAYOFF_JUDGE_MODEL, or give --judge-settings."));
  }
}
