global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: playoff
    metrics_path: /q/metrics
    authorization: { credentials_file: /run/secrets/token }
    dns_sd_configs:
      - { names: [agent-runner, log-aggregator, test-runner, judge, scoreboard], type: A, port: 8765 }
    # Other machines: static_configs: [{ targets: ["gpu-host:8765"] }]
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: role }
