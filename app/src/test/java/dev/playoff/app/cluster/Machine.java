package dev.playoff.app.cluster;

import dev.playoff.app.Launched;
import dev.playoff.core.document.Resource;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * A host that runs {@code playoff serve}, with its own disk and its own locks. It has its own
 * network namespace too, unless it needs the scripted models on the hub's loopback.
 */
final class Machine {
  static final String TOKEN = "a-long-random-word";
  private static final AtomicInteger HOSTS = new AtomicInteger(1);

  final Service service;
  final String roles;
  private final String name;
  private final Path disk;

  /**
   * @param prefix the words before the command, such as those that pin it to a core
   */
  Machine(Hub hub, String roles, String... prefix) throws IOException, InterruptedException {
    this.roles = roles;
    int number = HOSTS.incrementAndGet();
    name = "host" + number;
    disk = Files.createDirectory(hub.folder.resolve(name));
    Shell.run("mount -t tmpfs -o size=4g disk \"$1\"; mkdir \"$1/tmp\"", disk);
    List<String> words = new ArrayList<>(List.of(prefix));
    String host = "127.0.0." + number;
    if (roles.startsWith("test-runner")) {
      host = Hub.NETWORK + number;
      Shell.run(Resource.text(Machine.class, "network.sh"), name, host);
      words.addAll(List.of("nsenter", "--net=/run/netns/" + name));
    }
    words.add(Launched.ROOT + "/scripts/launch");
    words.addAll(List.of("serve", "--roles", roles, "--host", host, "--port", "8765"));
    words.addAll(List.of("--test-workers", "1", "--data", disk + "/data"));
    Map<String, String> variables = variables(hub);
    variables.put(
        "PLAYOFF_JAVA_OPTIONS", "-Xmx384m -XX:-UsePerfData -Djava.io.tmpdir=" + disk + "/tmp");
    variables.put("PLAYOFF_NVIDIA_SMI", thermometer().toString());
    service = new Service(hub.folder.resolve(name + ".log"), host, 8765, variables, words);
  }

  /** What any command needs in order to use the hub. */
  static Map<String, String> variables(Hub hub) {
    return new HashMap<>(
        Map.of(
            "PLAYOFF_HOME", Launched.ROOT + "/app/target/quarkus-app",
            "PLAYOFF_KAFKA", hub.kafka.address(),
            "PLAYOFF_KAFKA_CONFIG", hub.clientSettings().toString(),
            "PLAYOFF_S3", Hub.STORE.endpoint().toString(),
            "PLAYOFF_S3_ACCESS_KEY", Hub.STORE.accessKey(),
            "PLAYOFF_S3_SECRET_KEY", Hub.STORE.secretKey(),
            "PLAYOFF_TOKEN", TOKEN));
  }

  static void startAll(List<Machine> machines) throws IOException {
    for (Machine machine : machines) {
      machine.service.launch();
    }
    machines.forEach(machine -> machine.service.start());
  }

  /** Whether it has a job in hand. */
  boolean busy() {
    return children(disk.resolve("data/processes").toFile())
        .anyMatch(home -> children(new File(home, "attempts")).findAny().isPresent());
  }

  void fillDisk(Duration time) throws IOException, InterruptedException {
    Shell.run(Resource.text(Machine.class, "full-disk.sh"), disk, time.toSeconds());
  }

  @Override
  public String toString() {
    return name + " (" + roles + ")";
  }

  /** A stand-in for {@code nvidia-smi}. */
  private Path thermometer() throws IOException, InterruptedException {
    Path program =
        Files.writeString(disk.resolve("nvidia-smi"), "#!/bin/sh\necho 0, Card, 61, 200, 9000\n");
    Shell.run("chmod +x \"$1\"", program);
    return program;
  }

  private static Stream<File> children(File folder) {
    return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of);
  }
}
