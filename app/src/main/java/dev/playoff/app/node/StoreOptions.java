package dev.playoff.app.node;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.lease.Pulse;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where state is kept. */
public final class StoreOptions {
  @Option(
      names = "--data",
      order = 1,
      paramLabel = "DIR",
      description = "The folder that holds all state. Default: ~/.local/share/playoff.")
  private @Nullable Path data;

  @Option(
      names = "--s3",
      order = 9,
      paramLabel = "URL",
      description =
          "An outside S3 or MinIO, opened with PLAYOFF_S3_ACCESS_KEY and PLAYOFF_S3_SECRET_KEY. Default: one inside this process.")
  private @Nullable String s3;

  @Option(
      names = "--bucket",
      order = 10,
      paramLabel = "NAME",
      description = "The bucket. Default: playoff.")
  private String bucket = "playoff";

  public DataFolder folder() {
    Path root =
        data != null
            ? data
            : Optional.ofNullable(System.getenv("XDG_DATA_HOME"))
                .map(Path::of)
                .orElseGet(
                    () ->
                        Path.of(
                            requireNonNullElse(
                                System.getenv("HOME"), System.getProperty("user.home")),
                            ".local",
                            "share"))
                .resolve("playoff");
    try {
      return new DataFolder(root);
    } catch (IOException e) {
      throw new BadInput(
          root + " cannot be the data folder (" + e + "). Choose another with --data.", e);
    }
  }

  public boolean embedded() {
    return s3 == null;
  }

  public Store open() throws IOException {
    return s3 == null
        ? Store.embedded(folder().bucket(), bucket)
        : Store.outside(
            new BucketAddress(
                Addresses.of("--s3", s3),
                bucket,
                secret("PLAYOFF_S3_ACCESS_KEY"),
                secret("PLAYOFF_S3_SECRET_KEY")));
  }

  /** The campaign in a file or else, if there is no such file, the started one of that name. */
  public Campaign fileOrStarted(String fileOrName, Function<Path, Campaign> reader)
      throws IOException {
    if (Store.isFile(fileOrName)) {
      return reader.apply(Path.of(fileOrName));
    }
    try (Store store = open()) {
      return store.campaign(fileOrName);
    }
  }

  /** How a process that only reads tells a running attempt from a dead one. */
  public Pulse readersPulse() throws IOException {
    return embedded() && folder().residents().stream().noneMatch(DataFolder.Resident::working)
        ? new Pulse(Pulse.SHARED.beat(), Instant.now())
        : Pulse.SHARED;
  }

  private static String secret(String variable) {
    return Optional.ofNullable(System.getenv(variable))
        .orElseThrow(() -> new BadInput("--s3 needs the variable " + variable + "."));
  }
}
