# Kafka, MinIO, a process a role, Prometheus and Grafana. See docs/operations.md.
name: playoff

x-role: &role
  image: playoff
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on: [kafka, minio]
  extra_hosts: ["host.docker.internal:host-gateway"]
  # The keys of hosted model servers, and the judge's variables.
  env_file: [{ path: keys.env, required: false }]
  environment:
    PLAYOFF_KAFKA: kafka:9092
    PLAYOFF_S3: http://minio:9000
    PLAYOFF_S3_ACCESS_KEY: playoff
    PLAYOFF_S3_SECRET_KEY: ${PLAYOFF_S3_SECRET_KEY:?choose a secret for the bucket}
    PLAYOFF_TOKEN: ${PLAYOFF_TOKEN:?choose a token for the scoreboard}
    PLAYOFF_HOST: 0.0.0.0
    PLAYOFF_PORT: "8765"

# Bubblewrap makes namespaces and mounts /proc, which Docker's default profiles forbid.
x-sandboxing: &sandboxing
  security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]

services:
  agent-runner:
    <<: [*role, *sandboxing]
    command: [serve, --roles, agent-runner]
    # A finished build waits here while the bucket is away.
    volumes: ["runner:/data"]
  log-aggregator:
    <<: *role
    command: [serve, --roles, log-aggregator]
  test-runner:
    <<: [*role, *sandboxing]
    command: [serve, --roles, test-runner, --test-workers, "${PLAYOFF_TEST_WORKERS:-1}"]
  judge:
    <<: *role
    command: [serve, --roles, judge]
  scoreboard:
    <<: *role
    command: [serve, --roles, scoreboard]
    ports: ["127.0.0.1:8765:8765"]

  kafka:
    image: apache/kafka:4.3.2
    ports: ["${PLAYOFF_ADDRESS:-127.0.0.1}:9094:9094"]
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,OUTSIDE://:9094,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092,OUTSIDE://${PLAYOFF_ADDRESS:-127.0.0.1}:9094
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,OUTSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_MIN_ISR: "1"
      # A handful of groups need no fifty partitions, which would only slow a restart.
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "1"
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_NUM_PARTITIONS: "1"
  minio:
    image: ${PLAYOFF_MINIO_IMAGE:-minio/minio}
    restart: unless-stopped
    command: [server, /data]
    ports: ["${PLAYOFF_ADDRESS:-127.0.0.1}:9000:9000"]
    environment:
      MINIO_ROOT_USER: playoff
      MINIO_ROOT_PASSWORD: ${PLAYOFF_S3_SECRET_KEY}
      MINIO_UPDATE: "off"
    volumes: ["bucket:/data"]
  prometheus:
    image: prom/prometheus
    restart: unless-stopped
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    secrets: [token]
  grafana:
    image: grafana/grafana
    restart: unless-stopped
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${PLAYOFF_TOKEN}
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./grafana/datasource.yaml:/etc/grafana/provisioning/datasources/playoff.yaml:ro
      - ./grafana/provider.yaml:/etc/grafana/provisioning/dashboards/playoff.yaml:ro
      - ./grafana/dashboard.json:/etc/grafana/dashboards/playoff.json:ro

secrets:
  token: { environment: PLAYOFF_TOKEN }

volumes:
  runner:
  bucket:
  prometheus:
