package dev.playoff.judge.worker;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.result.Job;
import dev.playoff.models.chat.Cache;
import dev.playoff.models.chat.ChatFailure;
import java.util.Optional;

/**
 * The shared answers, and the refusals that one job met in its {@link Sitting}. A replay needs them
 * to get to the smaller questions that followed. They belong to the job, so a rejudge asks again.
 */
final class SittingCache implements Cache {
  private record Refused(ChatFailure.Kind kind, String why) {}

  private final Bucket bucket;
  private final Cache answers;
  private final String refusals;

  SittingCache(Bucket bucket, Job job) {
    this.bucket = bucket;
    answers = Cache.in(bucket);
    refusals = job.files(0) + "refusals/";
  }

  @Override
  public Optional<byte[]> get(String hash) {
    return answers.get(hash);
  }

  @Override
  public void put(String hash, byte[] json) {
    answers.put(hash, json);
  }

  @Override
  public Optional<ChatFailure> refusal(String hash) {
    return bucket
        .read(refusals + hash, Refused.class)
        .map(refused -> new ChatFailure(refused.kind(), refused.why()));
  }

  @Override
  public void putRefusal(String hash, ChatFailure refusal) {
    bucket.write(refusals + hash, new Refused(refusal.kind(), refusal.why()));
  }
}
