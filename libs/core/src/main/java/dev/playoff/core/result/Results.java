package dev.playoff.core.result;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.fault.OurFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** Reads results from the bucket, and writes each one once. */
public final class Results {
  /** A result's name in its job's folder. */
  public static final String NAME = "result.json";

  private final Bucket bucket;

  public Results(Bucket bucket) {
    this.bucket = bucket;
  }

  /** Returns false, and changes nothing, if the job already has a result. */
  public boolean store(Job job, int attempt, Result result) {
    return bucket.create(
        job.key() + "/" + NAME, new Stored<>(Stored.FORMAT, job, attempt, Instant.now(), result));
  }

  public <R extends Result> Optional<Stored<R>> find(Job job, Class<R> type) {
    return bucket
        .read(job.key() + "/" + NAME, JsonNode.class)
        .map(
            document -> {
              Stored.requireReadable(document.path("format").asInt(), job.key());
              return Json.MAPPER.convertValue(
                  document,
                  Json.MAPPER.getTypeFactory().constructParametricType(Stored.class, type));
            });
  }

  /** A result that the plan has seen. */
  public <R extends Result> Stored<R> get(Job job, Class<R> type) {
    return find(job, type)
        .orElseThrow(() -> new OurFailure("The bucket lacks the result of " + job.key()));
  }

  public Stored<BuildResult> build(EntryId entry) {
    return get(new Job(entry, Step.BUILD), BuildResult.class);
  }

  /** Writes an entry's files into a folder. */
  public void unpackSnapshot(EntryId entry, Path folder) throws IOException {
    Path archive = Files.createTempFile("playoff-snapshot", ".zip");
    try {
      bucket.download(build(entry).file(Snapshot.ARCHIVE), archive);
      Snapshot.unpack(archive, folder);
    } finally {
      Files.delete(archive);
    }
  }
}
