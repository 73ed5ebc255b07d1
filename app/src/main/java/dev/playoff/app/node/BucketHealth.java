package dev.playoff.app.node;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.fault.OurFailure;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** A process is ready while it can reach the bucket. */
@Readiness
@Singleton
final class BucketHealth implements HealthCheck {
  private final Bucket bucket;

  BucketHealth(Bucket bucket) {
    this.bucket = bucket;
  }

  @Override
  public HealthCheckResponse call() {
    try {
      return HealthCheckResponse.named("bucket")
          .up()
          .withData("campaigns", new Campaigns(bucket).names().size())
          .build();
    } catch (OurFailure e) {
      return HealthCheckResponse.named("bucket").down().withData("cause", e.getMessage()).build();
    }
  }
}
