package dev.playoff.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/**
 * A one-node Kafka cluster on free loopback ports. It starts empty: Kafka holds nothing to keep.
 */
public final class EmbeddedKafka implements AutoCloseable {
  private static final String CONTROLLER = "CONTROLLER";

  private final String bootstrap;
  private final KafkaRaftServer server;

  /** Starts the broker in a folder that is empty or absent. */
  public EmbeddedKafka(Path folder) throws IOException {
    String controller;
    try (ServerSocket first = freePort();
        ServerSocket second = freePort()) {
      bootstrap = "127.0.0.1:" + first.getLocalPort();
      controller = "127.0.0.1:" + second.getLocalPort();
    }
    String logs = Files.createDirectories(folder).toAbsolutePath().toString();
    Properties settings = new Properties();
    try (InputStream defaults = EmbeddedKafka.class.getResourceAsStream("broker.properties")) {
      settings.load(defaults);
    }
    settings.put("log.dirs", logs);
    settings.put("listeners", "PLAINTEXT://" + bootstrap + "," + CONTROLLER + "://" + controller);
    settings.put("controller.listener.names", CONTROLLER);
    settings.put("controller.quorum.voters", "1@" + controller);
    format(logs);
    server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
    server.startup();
  }

  public String bootstrap() {
    return bootstrap;
  }

  @Override
  public void close() {
    server.shutdown();
    server.awaitShutdown();
  }

  private static ServerSocket freePort() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  private static void format(String logs) throws IOException {
    try {
      new Formatter()
          .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
          .setNodeId(1)
          .setClusterId(Uuid.randomUuid().toString())
          .setControllerListenerName(CONTROLLER)
          .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
          .setMetadataLogDirectory(logs)
          .addDirectory(logs)
          .run();
    } catch (Exception e) {
      throw new IOException("The built-in Kafka broker cannot use " + logs, e);
    }
  }
}
