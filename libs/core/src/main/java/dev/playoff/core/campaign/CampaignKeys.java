package dev.playoff.core.campaign;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.playoff.core.document.Word;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a campaign file. Keep {@code docs/campaign.schema.json} in step; a test compares. */
record CampaignKeys(
    String name,
    @Nullable ServerKeys server,
    Map<String, ServerKeys> servers,
    List<ModelKeys> models,
    List<String> contests,
    List<String> rounds,
    @Nullable String language,
    @Nullable Integer repeats,
    @Nullable Duration coolDown,
    @Nullable Duration timeLimit,
    @Nullable Integer context,
    @Nullable String folder,
    BuildRules.@Nullable Network network,
    List<String> agent,
    @Nullable LimitKeys limits,
    @Nullable JudgeSettings judge,
    @Nullable Review review,
    List<String> forbidden,
    List<String> notes) {

  enum Review implements Word {
    OPEN,
    BLIND
  }

  /** A model: its id alone, or these keys. */
  record ModelKeys(
      String id,
      @Nullable String alias,
      @Nullable String server,
      @Nullable Integer context,
      @Nullable Integer maxOutput,
      @Nullable String engine,
      @Nullable Price price) {

    @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
    ModelKeys {
      id = id.strip();
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static ModelKeys of(String id) {
      return new ModelKeys(id, null, null, null, null, null, null);
    }
  }

  record LimitKeys(
      @Nullable Integer memoryMib,
      @Nullable Integer diskMib,
      @Nullable Integer outputMib,
      @Nullable Integer processes) {}
}
