package dev.playoff.core.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.campaign.BuildRules.Limits;
import dev.playoff.core.campaign.CampaignKeys.LimitKeys;
import dev.playoff.core.document.YamlPlace;
import dev.playoff.core.entry.EntryId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/** Reads the keys of a campaign file that say how the agent runs. */
final class BuildRulesReader {
  private static final int FEWEST_PROCESSES = 16;

  private BuildRulesReader() {}

  /**
   * @param folder where a relative path starts
   */
  static BuildRules read(CampaignKeys keys, YamlPlace top, Path folder) {
    BuildRules usual = BuildRules.DEFAULT;
    BuildRules rules =
        new BuildRules(
            requireNonNullElse(keys.folder(), usual.folder()),
            requireNonNullElse(keys.network(), usual.network()),
            agent(keys.agent(), folder),
            keys.limits() == null ? usual.limits() : limits(keys.limits(), top.at("limits")));
    top.at("folder")
        .require(
            EntryId.NAME.matcher(rules.folderOf(new EntryId("c", "c", "r", "m", 1))).matches(),
            "'folder' may hold letters, digits, '.', '-', '_', {campaign}, {contest}, {round}, {alias}"
                + " and {repeat}.");
    return rules;
  }

  private static Limits limits(LimitKeys given, YamlPlace place) {
    place.at("memory-mib").requireAtLeast(1, given.memoryMib());
    place.at("disk-mib").requireAtLeast(1, given.diskMib());
    place.at("output-mib").requireAtLeast(1, given.outputMib());
    place.at("processes").requireAtLeast(FEWEST_PROCESSES, given.processes());
    Limits usual = Limits.DEFAULT;
    return new Limits(
        requireNonNullElse(given.memoryMib(), usual.memoryMib()),
        requireNonNullElse(given.diskMib(), usual.diskMib()),
        requireNonNullElse(given.outputMib(), usual.outputMib()),
        requireNonNullElse(given.processes(), usual.processes()));
  }

  private static List<String> agent(List<String> written, Path folder) {
    StringMatcherFactory matchers = StringMatcherFactory.INSTANCE;
    List<String> words =
        new ArrayList<>(
            written.size() == 1
                ? new StringTokenizer(
                        written.get(0), matchers.splitMatcher(), matchers.quoteMatcher())
                    .getTokenList()
                : written);
    if (words.isEmpty() || words.equals(List.of("opencode"))) {
      return List.of();
    }
    if (words.get(0).contains("/")) {
      words.set(0, folder.resolve(words.get(0)).normalize().toString());
    }
    return List.copyOf(words);
  }
}
