package dev.playoff.embedded;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.gaul.s3proxy.S3Proxy;
import org.gaul.s3proxy.auth.AuthenticationType;

/** An S3 server on a free loopback port, which keeps its objects under one folder. */
public final class EmbeddedS3 implements AutoCloseable {
  private final String accessKey = "playoff";
  private final String secretKey = UUID.randomUUID().toString();
  private final S3Proxy server;

  public EmbeddedS3(Path folder) throws IOException {
    server =
        S3Proxy.builder()
            .blobStore(new DurableStore(Files.createDirectories(folder).toAbsolutePath()))
            .endpoint(URI.create("http://127.0.0.1:0"))
            .awsAuthentication(AuthenticationType.AWS_V2_OR_V4, accessKey, secretKey)
            .ignoreUnknownHeaders(true)
            .stopTimeout(0)
            .build();
    try {
      server.start();
    } catch (Exception e) {
      throw new IOException("The built-in S3 server did not start", e);
    }
  }

  public URI endpoint() {
    return URI.create("http://127.0.0.1:" + server.getPort());
  }

  public String accessKey() {
    return accessKey;
  }

  /** New at each start, so that other users of the machine cannot open the bucket. */
  public String secretKey() {
    return secretKey;
  }

  @Override
  public void close() throws IOException {
    try {
      server.stop();
    } catch (Exception e) {
      throw new IOException("The built-in S3 server did not stop", e);
    }
  }
}
