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
