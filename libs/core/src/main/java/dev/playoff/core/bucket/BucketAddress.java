package dev.playoff.core.bucket;

import java.net.URI;

/** Where the bucket is, and the keys that open it. */
public record BucketAddress(URI endpoint, String name, String accessKey, String secretKey) {
  @Override
  public String toString() {
    return endpoint + "/" + name;
  }
}
