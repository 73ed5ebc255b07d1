package dev.playoff.models.chat;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.playoff.models.chat.ChatFailure.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One model behind LangChain4j. It waits out passing trouble, and names the rest. */
final class Provider {
  private static final int MOST_ATTEMPTS = 4;
  private static final int MOST_TIME_OUTS = 2;
  private static final int ANTHROPIC_REPLY_TOKENS = 16_000;

  private final Endpoint endpoint;
  private final Optional<String> key;
  private final Supplier<ChatModel> model = Suppliers.memoize(this::connect);
  private final Semaphore places;
  private volatile boolean tools;
  private volatile boolean schemas;
  // Once a server has failed us, every further request would only wait as long again.
  private volatile @Nullable ChatFailure down;

  Provider(Endpoint endpoint, Optional<String> key) {
    this.endpoint = endpoint;
    this.key = key;
    places = new Semaphore(endpoint.concurrency());
    tools = endpoint.tools();
    schemas = !endpoint.anthropic();
  }

  Endpoint endpoint() {
    return endpoint;
  }

  boolean takesTools() {
    return tools;
  }

  /**
   * Empty if the server's reply is no completion. Without tools on offer, a server that can is made
   * to keep to the prompt's schema.
   *
   * @param permission runs before each request, and may forbid it
   */
  Optional<ChatResponse> send(
      List<ChatMessage> messages,
      List<ToolSpecification> offered,
      Prompt prompt,
      Runnable permission) {
    boolean constrained = schemas && offered.isEmpty();
    ChatRequest.Builder request = ChatRequest.builder().messages(messages);
    if (constrained) {
      request.responseFormat(prompt.format());
    } else if (!offered.isEmpty()) {
      request.toolSpecifications(offered);
    }
    try {
      return Failsafe.with(patience()).get(() -> once(request.build(), permission));
    } catch (FailsafeException interrupted) {
      throw ChatFailure.interrupted();
    } catch (Refusal refusal) {
      if (constrained && refusal.aboutSchema()) {
        schemas = false;
        return send(messages, offered, prompt, permission);
      }
      throw name(refusal, !offered.isEmpty());
    }
  }

  private static RetryPolicy<Object> patience() {
    AtomicInteger timeOuts = new AtomicInteger();
    return RetryPolicy.builder()
        .handleIf(error -> error instanceof Refusal refusal && refusal.passing())
        .abortOn(
            error ->
                error instanceof Refusal refusal
                    && refusal.status() == Refusal.TIMED_OUT
                    && timeOuts.incrementAndGet() >= MOST_TIME_OUTS)
        .withMaxAttempts(MOST_ATTEMPTS)
        .withDelayFn(call -> call.<Refusal>getLastException().delay(call.getAttemptCount()))
        .build();
  }

  private Optional<ChatResponse> once(ChatRequest request, Runnable permission)
      throws InterruptedException {
    ChatModel client = model.get();
    places.acquire();
    try {
      ChatFailure known = down;
      if (known != null) {
        throw known;
      }
      permission.run();
      return Optional.of(client.chat(request));
    } catch (RuntimeException e) {
      for (Throwable cause : Throwables.getCausalChain(e)) {
        Throwables.throwIfInstanceOf(cause, Refusal.class);
        Throwables.throwIfInstanceOf(cause, ChatFailure.class);
      }
      return Optional.empty();
    } finally {
      places.release();
    }
  }

  private ChatFailure name(Refusal refusal, boolean offeredTools) {
    String words =
        Ascii.truncate(
            key.map(secret -> refusal.words().replace(secret, "(the key)"))
                .orElseGet(refusal::words)
                .replaceAll("[\\s\\p{Cc}]+", " "),
            300,
            "...");
    if (refusal.tooLarge()) {
      return endpoint.failure(Kind.TOO_LARGE, "has too small a context: " + words);
    }
    if (refusal.aboutPictures()) {
      return endpoint.failure(Kind.NO_PICTURES, "takes no pictures: " + words);
    }
    if (offeredTools && refusal.aboutTools()) {
      tools = false;
      return endpoint.failure(Kind.NO_TOOLS, "takes no tools: " + words);
    }
    ChatFailure failure =
        endpoint.failure(
            Kind.UNAVAILABLE,
            switch (refusal.status()) {
              case Refusal.UNREACHABLE -> "cannot be reached: " + words;
              case Refusal.TIMED_OUT ->
                  "timed out twice, after " + endpoint.timeout().toMillis() / 1000.0 + " s each.";
              case 401, 403 -> "refused the key (set PLAYOFF_JUDGE_KEY): " + words;
              default -> "answered HTTP " + refusal.status() + ": " + words;
            });
    if (refusal.status() != 400) {
      down = failure;
    }
    return failure;
  }

  private ChatModel connect() {
    Wire wire = new Wire(endpoint.timeout());
    String effort = endpoint.effort();
    if (endpoint.anthropic()) {
      return AnthropicChatModel.builder()
          .httpClientBuilder(wire)
          .baseUrl(endpoint.baseUrl())
          .apiKey(key.orElse("none"))
          .modelName(endpoint.model())
          .maxTokens(ANTHROPIC_REPLY_TOKENS)
          .returnThinking(true)
          .customParameters(
              effort == null ? Map.of() : Map.of("output_config", Map.of("effort", effort)))
          .maxRetries(0)
          .build();
    }
    return OpenAiChatModel.builder()
        .httpClientBuilder(wire)
        .baseUrl(endpoint.baseUrl())
        .apiKey(key.orElse(null))
        .modelName(endpoint.model())
        .reasoningEffort(effort)
        .maxRetries(0)
        .build();
  }
}
