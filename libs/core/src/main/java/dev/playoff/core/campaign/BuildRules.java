package dev.playoff.core.campaign;

import dev.playoff.core.document.Word;
import dev.playoff.core.entry.EntryId;
import java.util.List;

/**
 * What is the same for every build of a campaign.
 *
 * @param folder the pattern that names an entry's folder
 * @param agent the words of the agent's command, with placeholders; empty for opencode
 */
public record BuildRules(String folder, Network network, List<String> agent, Limits limits) {
  /** The default folder holds no alias, so that a review can be blind. */
  public static final BuildRules DEFAULT =
      new BuildRules("{contest}_{round}", Network.CLOSED, List.of(), Limits.DEFAULT);

  /** Whether the agent may use the internet. */
  public enum Network implements Word {
    CLOSED,
    OPEN
  }

  /** What an agent may use, with all its children, before it is stopped. */
  public record Limits(int memoryMib, int diskMib, int outputMib, int processes) {
    public static final Limits DEFAULT = new Limits(4096, 2048, 64, 256);
  }

  public String folderOf(EntryId entry) {
    return folder
        .replace("{campaign}", entry.campaign())
        .replace("{contest}", entry.contest())
        .replace("{round}", entry.round())
        .replace("{alias}", entry.model())
        .replace("{repeat}", Integer.toString(entry.repeat()));
  }
}
