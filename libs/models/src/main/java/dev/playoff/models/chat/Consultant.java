package dev.playoff.models.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.Resource;
import dev.playoff.core.result.Stamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The model of one stage, with its fallback and its cache. Only a conversation that ended well is
 * kept, so a rerun pays for nothing but what failed.
 */
public final class Consultant {
  /** The version of Playoff. */
  public static final String VERSION = Resource.text(Consultant.class, "version.txt").strip();

  private final String stage;
  private final List<Provider> providers;
  private final boolean standsIn;
  private final Cache cache;
  private final Meter meter;

  Consultant(String stage, List<Provider> providers, boolean standsIn, Cache cache, Meter meter) {
    this.stage = stage;
    this.providers = providers;
    this.standsIn = standsIn;
    this.cache = cache;
    this.meter = meter;
  }

  /** The stage's own model. */
  public Endpoint endpoint() {
    return providers.get(0).endpoint();
  }

  /** Only the model that put this stamp on an answer, with its use counted under another stage. */
  public Consultant behind(Stamp stamp, String otherStage) {
    Provider provider = providers.get(stamp.fallback() ? providers.size() - 1 : 0);
    return new Consultant(otherStage, List.of(provider), stamp.fallback(), cache, meter);
  }

  /**
   * The cached answer, or else a new one.
   *
   * @param question everything, apart from the prompt, that the answer depends on
   */
  public <T> Stamped<T> consult(
      Prompt prompt, Object question, Class<T> type, Function<Conversation, T> dialogue) {
    return recall(prompt, question, type)
        .orElseGet(
            () -> {
              Stamped<T> answer = unlessRefused(prompt, question, dialogue);
              remember(prompt, question, answer);
              return answer;
            });
  }

  /** A new conversation; if the stage's own model cannot finish it, the fallback starts afresh. */
  public <T> Stamped<T> converse(Prompt prompt, Function<Conversation, T> dialogue) {
    ChatFailure own;
    try {
      return converse(0, prompt, dialogue);
    } catch (ChatFailure failure) {
      if (providers.size() == 1 || failure.kind() == ChatFailure.Kind.STOPPED) {
        throw failure;
      }
      own = failure;
    }
    try {
      return converse(1, prompt, dialogue);
    } catch (ChatFailure second) {
      throw new ChatFailure(
          second.kind(), own.why() + " Then the fallback failed. " + second.why());
    }
  }

  public <T> Optional<Stamped<T>> recall(Prompt prompt, Object question, Class<T> type) {
    return IntStream.range(0, providers.size())
        .boxed()
        .flatMap(
            index -> {
              Endpoint endpoint = providers.get(index).endpoint();
              return latestVersion(endpoint).stream()
                  .flatMap(
                      version ->
                          cache.get(key(endpoint, version, prompt, question)).stream()
                              .map(
                                  json ->
                                      new Stamped<>(
                                          Json.read(json, type), stamp(index, version, prompt))));
            })
        .findFirst();
  }

  /** Keeps an answer under the version that gave it. Once another version answers, it is stale. */
  public void remember(Prompt prompt, Object question, Stamped<?> answer) {
    Endpoint endpoint = behind(answer.stamp(), stage).endpoint();
    String version = answer.stamp().model();
    cache.put(key(endpoint, version, prompt, question), Json.write(answer.value()).getBytes(UTF_8));
    if (!latestVersion(endpoint).equals(Optional.of(version))) {
      cache.put(versionKey(endpoint), version.getBytes(UTF_8));
    }
  }

  /** Does the work for each input, as many at once as the model takes. Results keep their order. */
  public <I, O> List<O> each(List<I> inputs, Function<I, O> work) throws InterruptedException {
    ExecutorService threads = Executors.newFixedThreadPool(endpoint().concurrency());
    try {
      List<O> results = new ArrayList<>();
      for (Future<O> result :
          inputs.stream().map(input -> threads.submit(() -> work.apply(input))).toList()) {
        results.add(result.get());
      }
      return results;
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      threads.shutdownNow();
    }
  }

  private <T> Stamped<T> unlessRefused(
      Prompt prompt, Object question, Function<Conversation, T> dialogue) {
    String key =
        Cache.hash(
            providers.stream().map(one -> key(one.endpoint(), "", prompt, question)).toList());
    Optional<ChatFailure> earlier = cache.refusal(key);
    if (earlier.isPresent()) {
      throw earlier.get();
    }
    try {
      return converse(prompt, dialogue);
    } catch (ChatFailure failure) {
      if (failure.kind() == ChatFailure.Kind.NO_PICTURES
          || failure.kind() == ChatFailure.Kind.TOO_LARGE) {
        cache.putRefusal(key, failure);
      }
      throw failure;
    }
  }

  private <T> Stamped<T> converse(int index, Prompt prompt, Function<Conversation, T> dialogue) {
    Conversation conversation = new Conversation(stage, providers.get(index), prompt, meter);
    T value = dialogue.apply(conversation);
    return new Stamped<>(value, stamp(index, conversation.version(), prompt));
  }

  private Stamp stamp(int index, String version, Prompt prompt) {
    return new Stamp(
        version,
        providers.get(index).endpoint().effort(),
        prompt.version(),
        VERSION,
        standsIn || index > 0);
  }

  private Optional<String> latestVersion(Endpoint endpoint) {
    return cache.get(versionKey(endpoint)).map(latest -> new String(latest, UTF_8));
  }

  private static String versionKey(Endpoint endpoint) {
    return Cache.hash(List.of(endpoint.baseUrl(), endpoint.model()));
  }

  private static String key(Endpoint endpoint, String version, Prompt prompt, Object question) {
    return Cache.hash(
        Arrays.asList(
            versionKey(endpoint), version, endpoint.effort(), endpoint.tools(), prompt, question));
  }
}
