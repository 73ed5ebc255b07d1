package dev.playoff.core.bucket;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.OurFailure;
import io.minio.BucketExistsArgs;
import io.minio.GetObjectArgs;
import io.minio.ListObjectsArgs;
import io.minio.MakeBucketArgs;
import io.minio.MinioClient;
import io.minio.PutObjectArgs;
import io.minio.RemoveObjectArgs;
import io.minio.errors.ErrorResponseException;
import io.minio.messages.Item;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import org.jspecify.annotations.Nullable;

/** The S3 bucket that holds all state. Whatever goes wrong in here is {@link OurFailure}. */
public final class Bucket implements AutoCloseable {
  /** A key, and when the store last wrote it. */
  public record Listed(String key, Instant modified) {}

  /** A request that failed. */
  public record Trouble(Instant time, String message) {}

  // The client's own is five minutes, in which a dead connection would hold up every heartbeat.
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  // S3Proxy also lists folders, and the temporary file of a write that is under way.
  private static final Pattern NO_OBJECT =
      Pattern.compile("(/|-\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12})$");

  private static final int PAGE = 1000;

  private final BucketAddress address;
  private final MinioClient client;
  private volatile @Nullable Trouble trouble;

  /** Connects, and makes the bucket if it is absent. */
  public Bucket(BucketAddress address) {
    this.address = address;
    client =
        MinioClient.builder()
            .endpoint(address.endpoint().toString())
            .httpClient(
                new OkHttpClient.Builder()
                    .connectTimeout(PATIENCE)
                    .readTimeout(PATIENCE.multipliedBy(3))
                    .writeTimeout(PATIENCE)
                    .protocols(List.of(Protocol.HTTP_1_1))
                    .build(),
                true)
            .credentials(address.accessKey(), address.secretKey())
            .build();
    call(
        "open",
        () -> {
          if (!client.bucketExists(BucketExistsArgs.builder().bucket(address.name()).build())) {
            client.makeBucket(MakeBucketArgs.builder().bucket(address.name()).build());
          }
          return true;
        },
        "BucketAlreadyOwnedByYou");
  }

  /** Stores a document as JSON unless the key is taken. Returns whether it did. */
  public boolean create(String key, Object document) {
    return call(
            "write " + key,
            () ->
                client.putObject(
                    request(key, Json.write(document).getBytes(UTF_8))
                        .headers(Map.of("If-None-Match", "*"))
                        .build()),
            "PreconditionFailed")
        .isPresent();
  }

  /** Stores a document as JSON. */
  public void write(String key, Object document) {
    put(key, Json.write(document).getBytes(UTF_8));
  }

  public void put(String key, byte[] content) {
    call("write " + key, () -> client.putObject(request(key, content).build()));
  }

  public void upload(String key, Path file) {
    call(
        "write " + key,
        () -> {
          try (InputStream content = Files.newInputStream(file)) {
            return client.putObject(request(key, content, Files.size(file)).build());
          }
        });
  }

  public Optional<byte[]> get(String key) {
    return call(
        "read " + key,
        () -> {
          try (InputStream content = open(key)) {
            return content.readAllBytes();
          }
        },
        "NoSuchKey");
  }

  public <T> Optional<T> read(String key, Class<T> type) {
    return get(key).map(json -> Json.read(json, type));
  }

  public void download(String key, Path file) {
    call(
        "read " + key,
        () -> {
          try (InputStream content = open(key)) {
            return Files.copy(content, file, StandardCopyOption.REPLACE_EXISTING);
          }
        });
  }

  /** Every object under a prefix, in the order of their keys. */
  public List<Listed> list(String prefix) {
    return walk(prefix)
        .filter(item -> !NO_OBJECT.matcher(item.objectName()).find())
        .map(item -> new Listed(item.objectName(), item.lastModified().toInstant()))
        .sorted(Comparator.comparing(Listed::key))
        .toList();
  }

  /** The names of the folders directly under a prefix. */
  public List<String> folders(String prefix) {
    return items(prefix, false, Integer.MAX_VALUE).stream()
        .map(item -> item.objectName().substring(prefix.length()))
        .filter(name -> name.endsWith("/"))
        .map(name -> name.substring(0, name.length() - 1))
        .toList();
  }

  /** The last request that failed, if any has. */
  public Optional<Trouble> lastTrouble() {
    return Optional.ofNullable(trouble);
  }

  public void delete(String key) {
    call(
        "delete " + key,
        () -> {
          client.removeObject(
              RemoveObjectArgs.builder().bucket(address.name()).object(key).build());
          return true;
        });
  }

  @Override
  public void close() {
    call(
        "close",
        () -> {
          client.close();
          return true;
        });
  }

  /** S3Proxy reads the whole prefix for each page, so what is past one page is listed by folder. */
  private Stream<Item> walk(String prefix) {
    List<Item> page = items(prefix, true, PAGE);
    return page.size() < PAGE
        ? page.stream()
        : items(prefix, false, Integer.MAX_VALUE).stream()
            .flatMap(item -> item.isDir() ? walk(item.objectName()) : Stream.of(item));
  }

  private List<Item> items(String prefix, boolean recursive, int most) {
    return call(
            "list " + prefix,
            () -> {
              List<Item> items = new ArrayList<>();
              for (var item :
                  client.listObjects(
                      ListObjectsArgs.builder()
                          .bucket(address.name())
                          .prefix(prefix)
                          .recursive(recursive)
                          .build())) {
                items.add(item.get());
                if (items.size() == most) {
                  break;
                }
              }
              return items;
            })
        .orElseThrow();
  }

  private InputStream open(String key) throws Exception {
    return client.getObject(GetObjectArgs.builder().bucket(address.name()).object(key).build());
  }

  private PutObjectArgs.Builder request(String key, byte[] content) {
    return request(key, new ByteArrayInputStream(content), content.length);
  }

  private PutObjectArgs.Builder request(String key, InputStream content, long size) {
    return PutObjectArgs.builder().bucket(address.name()).object(key).stream(content, size, -1L);
  }

  /** Empty if the store answers with one of the expected error codes. */
  private <T> Optional<T> call(String action, Callable<T> request, String... expectedCodes) {
    try {
      return Optional.of(request.call());
    } catch (Exception e) {
      if (e instanceof ErrorResponseException refusal
          && List.of(expectedCodes).contains(refusal.errorResponse().code())) {
        return Optional.empty();
      }
      String message =
          "The bucket "
              + address
              + " failed to "
              + action
              + ": "
              + Throwables.getRootCause(e).getMessage();
      trouble = new Trouble(Instant.now(), message);
      throw new OurFailure(message, e);
    }
  }
}
