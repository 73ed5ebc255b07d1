rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - name: a process that stays away
    interval: 1m
    input_series:
      - { series: 'up{job="playoff", instance="a"}', values: 1 0 1 0 0 0 }
    alert_rule_test:
      - { eval_time: 1m, alertname: PlayoffProcessDown }
      - { eval_time: 5m, alertname: PlayoffProcessDown, exp_alerts: [exp_labels: { job: playoff, instance: a }] }
  - name: a role whose container has gone, and one that came back at another address
    interval: 1m
    input_series:
      - { series: 'up{job="playoff", role="judge", instance="a"}', values: 1 1 stale }
      - { series: 'up{job="playoff", role="scoreboard", instance="b"}', values: 1 1 stale }
      - { series: 'up{job="playoff", role="scoreboard", instance="c"}', values: _ _ _ 1 1 1 }
    alert_rule_test:
      - { eval_time: 5m, alertname: PlayoffProcessDown, exp_alerts: [exp_labels: { role: judge }] }
  - name: an error that two processes report is one alert
    interval: 1m
    input_series:
      - { series: 'playoff_jobs{instance="a", campaign="c", step="build", state="error"}', values: 0 1 }
      - { series: 'playoff_jobs{instance="b", campaign="c", step="build", state="error"}', values: 0 1 }
    alert_rule_test:
      - { eval_time: 0m, alertname: PlayoffJobErrors }
      - { eval_time: 1m, alertname: PlayoffJobErrors, exp_alerts: [exp_labels: { campaign: c, step: build }] }
  - name: a long queue is stuck only when nobody works on it
    interval: 1m
    input_series:
      - { series: 'playoff_queue_age_seconds{campaign="c", step="playtest"}', values: 700 760 }
      - { series: 'playoff_jobs{campaign="d", step="playtest", state="running"}', values: 1 0 }
    alert_rule_test:
      - { eval_time: 0m, alertname: PlayoffQueueStuck }
      - { eval_time: 1m, alertname: PlayoffQueueStuck, exp_alerts: [exp_labels: { campaign: c, step: playtest }] }
  - name: a build that waits for its server
    interval: 1m
    input_series:
      - { series: 'playoff_jobs{campaign="c", step="build", state="running"}', values: 1x60 }
      - { series: 'playoff_agents_at_work{campaign="c"}', values: 1x30 0x30 }
    alert_rule_test:
      - { eval_time: 45m, alertname: PlayoffGpuIdle }
      - { eval_time: 55m, alertname: PlayoffGpuIdle, exp_alerts: [exp_labels: {}] }
  - name: a GPU that stays hot
    interval: 1m
    input_series:
      - { series: 'playoff_gpu_temperature_celsius{instance="a"}', values: 95 80 95 95 95 }
    alert_rule_test:
      - { eval_time: 0m, alertname: PlayoffGpuHot }
      - { eval_time: 4m, alertname: PlayoffGpuHot, exp_alerts: [exp_labels: { instance: a }] }
