package dev.playoff.agentrunner.qualification;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.reply.Reply;
import dev.playoff.models.server.Context;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ServerDown;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.regex.Pattern;

/** A loaded model on trial. */
record Candidate(
    ModelServer server, Model model, String id, Context context, AgentSettings settings) {
  static final Duration PATIENCE = Duration.ofMinutes(10);
  private static final int MOST_TOKENS = 4096;
  private static final Pattern NO_TOOLS =
      Pattern.compile("(?i)not support.{0,20}tool|tool.{0,30}not supported");

  /** A request with one message from the user, to which more may be added. */
  ObjectNode request(String prompt) {
    ObjectNode request = Json.MAPPER.createObjectNode();
    request.put("max_tokens", Math.min(MOST_TOKENS, context.maxOutput()));
    request.putArray("messages").addObject().put("role", "user").put("content", prompt);
    return request;
  }

  /** Throws unless the model answered. */
  Reply ask(ObjectNode request) throws ServerDown, InterruptedException {
    HttpResponse<String> response = server.chat(server.chatRequest(id, request), PATIENCE);
    Reply reply = Reply.parse(server.withoutKey(response.body()));
    boolean aboutTools =
        request.has("tools")
            && (reply.garbledToolCall() || NO_TOOLS.matcher(response.body()).find());
    if (!reply.completed() && !aboutTools) {
      throw new OurFailure(server.complaint(response.statusCode(), response.body()));
    }
    return reply;
  }
}
