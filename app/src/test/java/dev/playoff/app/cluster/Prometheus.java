package dev.playoff.app.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.playoff.app.Launched;
import dev.playoff.core.document.Json;
import dev.playoff.sandbox.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A real Prometheus, with the settings of {@code deploy/} but for its targets and its pace. */
final class Prometheus {
  private static final Path DEPLOY = Launched.ROOT.resolve("deploy");

  private final Service service;
  private final Instant started = Instant.now();

  Prometheus(Path folder, List<Machine> machines) throws IOException {
    YAMLMapper yaml = new YAMLMapper();
    ObjectNode settings =
        (ObjectNode) yaml.readTree(DEPLOY.resolve("prometheus/prometheus.yml").toFile());
    settings.withObjectProperty("global").put("scrape_interval", "3s");
    settings.putArray("rule_files").add(DEPLOY + "/prometheus/alerts.yml");
    ObjectNode job = (ObjectNode) settings.at("/scrape_configs/0");
    job.remove("dns_sd_configs");
    job.putArray("static_configs")
        .addObject()
        .putPOJO("targets", machines.stream().map(machine -> machine.service.address()).toList());
    Path token = Path.of(job.at("/authorization/credentials_file").asText());
    Files.createDirectories(token.getParent());
    Files.writeString(token, Machine.TOKEN);
    yaml.writeValue(folder.resolve("prometheus.yml").toFile(), settings);
    service =
        new Service(
            folder.resolve("prometheus.log"),
            "127.0.0.1",
            9090,
            Map.of(),
            List.of(
                Programs.require("prometheus", "scripts/test").toString(),
                "--config.file=" + folder + "/prometheus.yml",
                "--storage.tsdb.path=" + folder + "/prometheus",
                "--web.listen-address=127.0.0.1:9090"));
    service.launch();
  }

  /** Returns how many queries there are. */
  int everyDashboardQueryHasData() throws IOException {
    List<String> queries =
        Json.MAPPER
            .readTree(DEPLOY.resolve("grafana/dashboard.json").toFile())
            .findValuesAsText("expr");
    for (String query : queries) {
      // That stand-in for no data would pass with any name.
      String strict = query.replace(" or vector(0)", "");
      await()
          .atMost(Duration.ofSeconds(30))
          .untilAsserted(() -> assertThat(values(strict)).as(query).anyMatch(Double::isFinite));
    }
    return queries.size();
  }

  private List<Double> values(String query) throws IOException {
    URI address =
        URI.create(
            "http://%s/api/v1/query_range?step=3&start=%d&end=%d&query=%s"
                .formatted(
                    service.address(),
                    started.getEpochSecond(),
                    Instant.now().getEpochSecond(),
                    URLEncoder.encode(query, UTF_8)));
    try (InputStream reply = address.toURL().openStream()) {
      return Json.MAPPER.readTree(reply).findValues("values").stream()
          .flatMap(JsonNode::valueStream)
          .map(sample -> sample.path(1).asDouble(Double.NaN))
          .toList();
    }
  }
}
