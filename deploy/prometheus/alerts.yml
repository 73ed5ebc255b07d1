# Every process reports the queues, so the rules take the greatest figure.
groups:
  - name: playoff
    rules:
      - alert: PlayoffProcessDown
        # A container that has stopped is no longer in the DNS, and so no longer a target.
        expr: >-
          up{job="playoff"} == 0
          or (group by (role) (present_over_time(up{job="playoff", role!=""}[1d])) unless group by (role) (up{job="playoff"}))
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
