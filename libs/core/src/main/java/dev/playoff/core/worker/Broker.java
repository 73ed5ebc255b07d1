package dev.playoff.core.worker;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;

/**
 * Where Kafka is.
 *
 * @param settings further client settings, such as those of TLS and SASL
 */
public record Broker(String bootstrap, Map<String, String> settings) {
  /** The settings of one client. */
  public Map<String, Object> with(Map<String, ?> own) {
    Map<String, Object> all = new HashMap<>(settings);
    all.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, bootstrap);
    all.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
    all.putAll(own);
    return all;
  }

  @Override
  public String toString() {
    return bootstrap;
  }
}
