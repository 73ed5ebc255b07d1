apiVersion: 1
providers:
  - { name: Playoff, type: file, options: { path: /etc/grafana/dashboards } }
