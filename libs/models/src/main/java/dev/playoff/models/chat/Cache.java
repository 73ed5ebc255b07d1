package dev.playoff.models.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.OurFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;

/** Where finished answers are kept, each under the hash of its question. */
public interface Cache {
  Optional<byte[]> get(String hash);

  void put(String hash, byte[] json);

  /**
   * How a question was refused for its pictures or its size. A server may be given vision or more
   * context at any time, so only a short-lived cache keeps that.
   */
  default Optional<ChatFailure> refusal(String hash) {
    return Optional.empty();
  }

  default void putRefusal(String hash, ChatFailure refusal) {}

  static String hash(Object content) {
    return Hashing.sha256().hashString(Json.write(content), UTF_8).toString();
  }

  /** Shared by all campaigns and workers. */
  static Cache in(Bucket bucket) {
    return new Cache() {
      @Override
      public Optional<byte[]> get(String hash) {
        return bucket.get("judge-cache/" + hash);
      }

      @Override
      public void put(String hash, byte[] json) {
        bucket.put("judge-cache/" + hash, json);
      }
    };
  }

  static Cache in(Path folder) {
    return new Cache() {
      @Override
      public Optional<byte[]> get(String hash) {
        try {
          return Optional.of(Files.readAllBytes(folder.resolve(hash)));
        } catch (NoSuchFileException e) {
          return Optional.empty();
        } catch (IOException e) {
          throw new OurFailure("The judge's cache in " + folder + " cannot be read: " + e, e);
        }
      }

      @Override
      public void put(String hash, byte[] json) {
        try {
          Path draft = Files.createDirectories(folder).resolve(UUID.randomUUID() + ".part");
          Files.move(
              Files.write(draft, json), folder.resolve(hash), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
          throw new OurFailure("The judge's cache in " + folder + " cannot be written: " + e, e);
        }
      }
    };
  }
}
