package dev.playoff.agentrunner.qualification;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.agentrunner.agent.Placeholders;
import dev.playoff.models.reply.Reply;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The reply fits a schema.
 *
 * @param constrained whether the server is asked to hold the model to it
 */
record JsonTrial(String prompt, JsonNode schema, @Nullable Boolean constrained) implements Trial {
  JsonTrial {
    Schemas.requireValid(schema);
  }

  @Override
  public Measurement measure(Candidate candidate) throws IOException, InterruptedException {
    ObjectNode request = candidate.request(Placeholders.fill(prompt, Map.of("schema", schema)));
    if (Boolean.TRUE.equals(constrained)) {
      request
          .putObject("response_format")
          .put("type", "json_schema")
          .putObject("json_schema")
          .put("name", "reply")
          .set("schema", schema);
    }
    Reply reply = candidate.ask(request);
    Optional<String> misfit =
        Schemas.misfit(schema, reply.text())
            .map(flaw -> reply.stoppedByLimit() ? "cut off at the output limit" : flaw);
    return new Measurement(misfit.isEmpty(), misfit.orElse("fits"));
  }
}
