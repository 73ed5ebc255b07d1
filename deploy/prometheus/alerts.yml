# Every process reports the queues, so the rules take the greatest figure.
groups:
  - name: playoff
    rules:
      - alert: PlayoffProcessDown
        expr: up{job="playoff"} == 0
        for: 2m
      - alert: PlayoffJobErrors
        expr: max by (campaign, step) (playoff_jobs{state="error"}) > 0
      - alert: PlayoffQueueStuck
        expr: >-
          max by (campaign, step) (playoff_queue_age_seconds) > 600
          unless on (step) max by (step) (playoff_jobs{state="running"}) > 0
      - alert: PlayoffGpuIdle
        expr: >-
          sum(max by (campaign, state) (playoff_jobs{step="build", state=~"ready|running"})) > 0
          and sum(max by (campaign) (playoff_agents_at_work)) == 0
        for: 20m
      - alert: PlayoffGpuHot
        expr: playoff_gpu_temperature_celsius > 90
        for: 2m
