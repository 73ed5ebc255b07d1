package dev.playoff.app.playtest;

import dev.playoff.app.judging.JudgeOptions;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.script.ScriptReader;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.judge.scripted.ScriptLint;
import dev.playoff.judge.scripted.ScriptedJudge;
import dev.playoff.models.chat.Cache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that give scripted checks, and the judge of their photos. */
final class ScriptOptions {
  @Option(
      names = "--checks",
      paramLabel = "FILE",
      description = "Scripted checks, in YAML. It can repeat.")
  private List<Path> files = new ArrayList<>();

  @Mixin private JudgeOptions judge = new JudgeOptions();
  @Mixin private StoreOptions store = new StoreOptions();

  Script read(Consumer<String> warnings) {
    ScriptReader reader = new ScriptReader();
    files.forEach(file -> reader.add(YamlFile.open(file)));
    List<ScriptedCheck> checks = reader.checks();
    ScriptLint.problems(checks).forEach(warnings);
    Optional<JudgeSettings> settings = checks.isEmpty() ? Optional.empty() : judge.chosen();
    if (settings.isEmpty() && checks.stream().anyMatch(check -> check.photo() != null)) {
      warnings.accept(
          "No judge is chosen, so each 'photo' stays BLOCKED. Set PLAYOFF_JUDGE_URL and PLAYOFF_JUDGE_MODEL.");
    }
    return new Script(
        checks,
        settings.map(
            chosen ->
                new ScriptedJudge(chosen, System.getenv(), Cache.in(store.folder().judgeCache()))));
  }
}
