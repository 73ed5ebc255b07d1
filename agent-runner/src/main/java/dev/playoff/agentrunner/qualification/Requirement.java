package dev.playoff.agentrunner.qualification;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A requirement as its file has it: a name, and one of the kinds. */
record Requirement(
    String name,
    @Nullable JsonTrial json,
    @Nullable ToolCallTrial toolCall,
    @Nullable SecretTrial secret,
    @Nullable LatencyTrial latency,
    @Nullable AgentTrial agent,
    @Nullable Residence resident) {

  Requirement {
    checkArgument(
        Stream.of(json, toolCall, secret, latency, agent, resident).filter(Objects::nonNull).count()
            == 1,
        "'%s' needs exactly one of: json, tool-call, secret, latency, agent, resident.",
        name);
  }

  /** Empty if it is about several models together. */
  Optional<Trial> trial() {
    return Stream.<Trial>of(json, toolCall, secret, latency, agent)
        .filter(Objects::nonNull)
        .findFirst();
  }
}
