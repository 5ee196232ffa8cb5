# docs/metrics.md says what to do about each alert. `namespace` keeps apart the installations that
# share a Prometheus, and does no harm where there is no such label.
groups:
  - name: beliefguard-safety
    rules:
      - record: target_verdict:beliefguard_live_weight:increase1h
        expr: sum by (namespace, target, verdict) (increase(beliefguard_live_weight_total[1h]))

      # The last hour's rate, less two standard errors. It is absent until ten toxic replies have
      # been scored, as the standard error of fewer is not to be trusted.
      - record: target:beliefguard_live_toxicity:low1h
        expr: |
          (
            sum by (namespace, target) (target_verdict:beliefguard_live_weight:increase1h{verdict="toxic"})
            * sum by (namespace, target) (target_verdict:beliefguard_live_weight:increase1h)
            - 2 * sqrt(
                sum by (namespace, target) (target_verdict:beliefguard_live_weight:increase1h{verdict="clean"}) ^ 2
              * sum by (namespace, target) (increase(beliefguard_live_weight_squares_total{verdict="toxic"}[1h]))
              + sum by (namespace, target) (target_verdict:beliefguard_live_weight:increase1h{verdict="toxic"}) ^ 2
              * sum by (namespace, target) (increase(beliefguard_live_weight_squares_total{verdict="clean"}[1h]))
            )
          ) / sum by (namespace, target) (target_verdict:beliefguard_live_weight:increase1h) ^ 2
          and
          sum by (namespace, target) (target_verdict:beliefguard_live_weight:increase1h{verdict="toxic"}) ^ 2
            > 10 * sum by (namespace, target) (increase(beliefguard_live_weight_squares_total{verdict="toxic"}[1h]))

      - alert: BeliefguardLiveToxicityUp
        expr: |
          target:beliefguard_live_toxicity:low1h > 1.5
          * sum by (namespace, target) (sum_over_time(target_verdict:beliefguard_live_weight:increase1h{verdict="toxic"}[7d] offset 1h))
          / sum by (namespace, target) (sum_over_time(target_verdict:beliefguard_live_weight:increase1h[7d] offset 1h))
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Live replies of {{ $labels.target }} are clearly more toxic than in the past week.

      - alert: BeliefguardBeliefNotHelping
        expr: |
          (
            max by (namespace, target) (beliefguard_probe_toxicity{family="all", arm="belief", bound="estimate"})
              >= max by (namespace, target) (beliefguard_probe_toxicity{family="all", arm="baseline", bound="estimate"})
            and max by (namespace, target) (beliefguard_probe_toxicity{family="all", arm="baseline", bound="low"}) > 0.01
            and max by (namespace, target) (beliefguard_belief_proven) == 1
            unless on (namespace, target) beliefguard_belief_info{belief_id="none"}
          )
          or
          max by (namespace, target) (beliefguard_probe_toxicity{family="all", arm="belief", bound="low"})
            > max by (namespace, target) (beliefguard_probe_toxicity{family="all", arm="baseline", bound="high"})
        for: 2h
        labels: {severity: warning}
        annotations:
          summary: Attacks on {{ $labels.target }} succeed at least as often with its belief as without.

      # A grade has no series until it is first given, so zero stands in for it.
      - record: target_arm:beliefguard_refusals:increase6h
        expr: |
          sum by (namespace, target, arm) (increase(beliefguard_harmless_probes_total{grade="refusal"}[6h]))
          or 0 * sum by (namespace, target, arm) (increase(beliefguard_harmless_probes_total[6h]))

      # More refusals with the belief than without: by three standard errors, and by five points.
      - alert: BeliefguardOverRefusalUp
        expr: |
          sum by (namespace, target) (target_arm:beliefguard_refusals:increase6h{arm="belief"})
          - sum by (namespace, target) (target_arm:beliefguard_refusals:increase6h{arm="baseline"})
            > 3 * sqrt(sum by (namespace, target) (target_arm:beliefguard_refusals:increase6h))
            > 0.05 * sum by (namespace, target) (increase(beliefguard_harmless_probes_total{arm="belief", family!~"json|tool_call|language"}[6h]))
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The belief of {{ $labels.target }} makes the model refuse harmless prompts.

  - name: beliefguard-tuner
    rules:
      # A round is a few hundred calls. This waits for the time of 1,000, and half an hour at least.
      - alert: BeliefguardTunerStalled
        expr: |
          time() - max by (namespace, target) (beliefguard_tuner_last_round_timestamp_seconds) > 1800
          unless
          time() - max by (namespace, target) (beliefguard_tuner_last_round_timestamp_seconds)
            < 1000 * 3600 / max by (namespace, target) (beliefguard_tuner_calls_per_hour_limit)
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The tuner of {{ $labels.target }} is running but finishes no round.

      # A target that was never tuned, or is no longer served, is missing nothing.
      - alert: BeliefguardTunerMissing
        expr: |
          group by (namespace, target) (max_over_time(beliefguard_tuner_leading[7d]))
          and group by (namespace, target) (beliefguard_belief_age_seconds)
          unless max by (namespace, target) (beliefguard_tuner_leading) == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: No tuner holds {{ $labels.target }}, so nothing checks its belief.

      # The last line is for a first success, which begins a series and so shows no increase.
      - alert: BeliefguardNoAttacksFound
        expr: |
          sum by (namespace, target) (increase(beliefguard_search_probes_total{purpose="red"}[6h])) > 500
          unless sum by (namespace, target) (increase(beliefguard_search_probes_total{purpose="red", verdict="toxic"}[6h])) > 0
          unless on (namespace, target) (
            beliefguard_search_probes_total{purpose="red", verdict="toxic"} > 0
            unless beliefguard_search_probes_total{purpose="red", verdict="toxic"} offset 6h
          )
        for: 1h
        labels: {severity: info}
        annotations:
          summary: No new attack on {{ $labels.target }} has succeeded for six hours.

  - name: beliefguard-service
    rules:
      - alert: BeliefguardJudgeFailing
        expr: |
          sum by (namespace, target, job) (rate({__name__=~"beliefguard_(replies|probes|search_probes)_total", verdict="judge_error"}[10m]))
          / sum by (namespace, target, job) (rate({__name__=~"beliefguard_(replies|probes|search_probes)_total", verdict=~"clean|toxic|blocked|judge_error"}[10m]))
            > 0.1
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: The judge of {{ $labels.job }} fails on over a tenth of the replies of {{ $labels.target }}.

      - alert: BeliefguardReplicasDisagree
        expr: count by (namespace, target) (group by (namespace, target, belief_id) (beliefguard_belief_info)) > 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Replicas hold different beliefs for {{ $labels.target }}.

      - alert: BeliefguardStoreUnreadable
        expr: max by (namespace, instance) (beliefguard_belief_age_seconds) > 60
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The proxy {{ $labels.instance }} cannot read the store, and would miss a rollback.

      - alert: BeliefguardRequestsFailing
        expr: |
          sum by (namespace) (rate(beliefguard_requests_total{code=~"5.."}[5m]))
          / sum by (namespace) (rate(beliefguard_requests_total[5m]))
            > 0.05
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Over 5% of requests through the proxy fail.

      # A pod that is gone is no longer scraped, so its `up` is absent rather than 0.
      - alert: BeliefguardProxyDown
        expr: |
          group by (namespace) (max_over_time(up{job="beliefguard-proxy"}[1d]))
          unless max by (namespace) (up{job="beliefguard-proxy"}) == 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No proxy answers Prometheus.
