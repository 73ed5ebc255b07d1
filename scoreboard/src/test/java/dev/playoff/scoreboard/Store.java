package dev.playoff.scoreboard;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.embedded.EmbeddedS3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import org.apache.commons.io.file.PathUtils;
import org.jboss.logmanager.LogContext;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real bucket for the tests of one class. */
public final class Store implements BeforeAllCallback, AfterAllCallback {
  private Path folder;
  private EmbeddedS3 s3;
  private Bucket bucket;

  /**
   * Until Quarkus starts, every log level is on, and the S3 server spends half its time on that.
   */
  public static void logAsTheApplicationDoes() {
    LogContext.getLogContext().getLogger("").setLevel(Level.WARNING);
  }

  public Bucket bucket() {
    return bucket;
  }

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    logAsTheApplicationDoes();
    folder = Files.createTempDirectory("playoff-bucket");
    s3 = new EmbeddedS3(folder);
    bucket =
        new Bucket(new BucketAddress(s3.endpoint(), "playoff", s3.accessKey(), s3.secretKey()));
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    bucket.close();
    s3.close();
    PathUtils.deleteDirectory(folder);
  }
}
