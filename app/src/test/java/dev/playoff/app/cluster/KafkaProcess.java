package dev.playoff.app.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import kafka.Kafka;
import kafka.tools.StorageTool;

/** Kafka's own server, started as its image starts it. Arguments: its settings, and its folder. */
final class KafkaProcess {
  private KafkaProcess() {}

  public static void main(String[] arguments) {
    if (!Files.exists(Path.of(arguments[1], "meta.properties"))) {
      String cluster = org.apache.kafka.common.Uuid.randomUuid().toString();
      StorageTool.execute(
          new String[] {"format", "--cluster-id", cluster, "--config", arguments[0]}, System.out);
    }
    Kafka.main(new String[] {arguments[0]});
  }
}
