package dev.playoff.app.cluster;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.collect.Maps;
import dev.playoff.app.Launched;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.document.Resource;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.worker.Broker;
import dev.playoff.core.worker.Topics;
import dev.playoff.sandbox.Programs;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/** Real Kafka, behind TLS and SASL, and real MinIO, each in a process of its own. */
final class Hub {
  static final String NETWORK = "10.77.0.";
  static final String HOST = NETWORK + 1;
  static final BucketAddress STORE =
      new BucketAddress(
          URI.create("http://" + HOST + ":9000"), "playoff", "playoff", "the-store's-secret");

  final Path folder;
  final Service kafka;
  final Service minio;
  final Bucket bucket;

  /** Only inside an {@link Isolation}. */
  Hub(Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    Shell.run(Resource.text(Hub.class, "hub.sh"), folder, HOST, System.getProperty("java.home"));
    Files.writeString(clientSettings(), filled("client.properties"));
    Path settings =
        Files.writeString(
            folder.resolve("broker.properties"), composed() + filled("broker.properties"));
    List<String> broker = new ArrayList<>(Isolation.java(KafkaProcess.class));
    broker.addAll(List.of(settings.toString(), folder + "/kafka"));
    kafka = new Service(folder.resolve("kafka.log"), HOST, 9094, Map.of(), broker);
    kafka.launch();
    minio =
        new Service(
            folder.resolve("minio.log"),
            HOST,
            9000,
            Map.of(
                "MINIO_ROOT_USER",
                STORE.accessKey(),
                "MINIO_ROOT_PASSWORD",
                STORE.secretKey(),
                "MINIO_UPDATE",
                "off",
                "MINIO_BROWSER",
                "off"),
            List.of(
                Programs.require("minio", "scripts/test").toString(),
                "server",
                "--address=" + HOST + ":9000",
                "--certs-dir=" + folder + "/certificates",
                folder + "/minio"));
    minio.start();
    bucket =
        await()
            .atMost(Service.PATIENCE)
            .ignoreException(OurFailure.class)
            .until(() -> new Bucket(STORE), open -> true);
    kafka.start();
    awaitBroker();
  }

  /** Kafka listens long before it answers. */
  void awaitBroker() throws IOException {
    try (Topics topics = new Topics(broker())) {
      await()
          .atMost(Service.PATIENCE)
          .ignoreException(OurFailure.class)
          .untilAsserted(topics::requireShareGroups);
    }
  }

  Path clientSettings() {
    return folder.resolve("client.properties");
  }

  Broker broker() throws IOException {
    Properties settings = new Properties();
    settings.load(new StringReader(filled("client.properties")));
    return new Broker(kafka.address(), Maps.fromProperties(settings));
  }

  Plan plan(Campaign campaign) {
    return Plan.read(bucket, campaign, Pulse.SHARED);
  }

  private String filled(String resource) {
    return Resource.text(Hub.class, resource)
        .replace("{folder}", folder.toString())
        .replace("{hub}", HOST);
  }

  /** The broker's settings in compose.yaml, as its image would read them. */
  private static String composed() throws IOException {
    JsonNode compose =
        new YAMLMapper().readTree(Launched.ROOT.resolve("deploy/compose.yaml").toFile());
    StringBuilder settings = new StringBuilder();
    for (Map.Entry<String, JsonNode> variable :
        compose.at("/services/kafka/environment").properties()) {
      String name =
          variable.getKey().replace("KAFKA_", "").replace('_', '.').toLowerCase(Locale.ROOT);
      settings.append(name).append('=').append(variable.getValue().asText()).append('\n');
    }
    return settings.toString();
  }
}
