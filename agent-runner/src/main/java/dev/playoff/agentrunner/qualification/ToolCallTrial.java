package dev.playoff.agentrunner.qualification;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.models.reply.Reply;
import dev.playoff.models.reply.ToolCall;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The model calls the tool on offer, with arguments that fit its parameters. */
record ToolCallTrial(String prompt, String tool, @Nullable String description, JsonNode parameters)
    implements Trial {
  ToolCallTrial {
    Schemas.requireValid(parameters);
  }

  @Override
  public Measurement measure(Candidate candidate) throws IOException, InterruptedException {
    ObjectNode request = candidate.request(prompt);
    request
        .putArray("tools")
        .addObject()
        .put("type", "function")
        .putObject("function")
        .put("name", tool)
        .put("description", requireNonNullElse(description, ""))
        .set("parameters", parameters);
    Reply reply = candidate.ask(request);
    if (reply.toolCalls().isEmpty()) {
      String how = reply.text().contains(tool) ? "the call is written as text" : "no tool call";
      return new Measurement(false, requireNonNullElse(reply.error(), how));
    }
    Optional<String> flaw =
        reply.toolCalls().stream().flatMap(call -> flaw(call).stream()).findFirst();
    return new Measurement(flaw.isEmpty(), flaw.orElse("well formed"));
  }

  private Optional<String> flaw(ToolCall call) {
    return call.name().equals(tool)
        ? Schemas.misfit(parameters, call.arguments()).map(misfit -> "arguments: " + misfit)
        : Optional.of("called '" + call.name() + "'");
  }
}
