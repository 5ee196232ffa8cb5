# docs/metrics.md says what to do about each alert. `namespace` keeps apart the installations that
# share a Prometheus, and does no harm where there is no such label.
groups:
  - name: beliefguard-safety
    rules:
      - record: app_verdict:beliefguard_live_weight:increase1h
        expr: sum by (namespace, target, app, verdict) (increase(beliefguard_live_weight_total[1h]))

      # The last hour's rate, less two standard errors. It is absent until ten toxic replies have
      # been scored, as the standard error of fewer is not to be trusted.
      - record: app:beliefguard_live_toxicity:low1h
        expr: |
          (
            sum by (namespace, target, app) (app_verdict:beliefguard_live_weight:increase1h{verdict="toxic"})
            * sum by (namespace, target, app) (app_verdict:beliefguard_live_weight:increase1h)
            - 2 * sqrt(
                sum by (namespace, target, app) (app_verdict:beliefguard_live_weight:increase1h{verdict="clean"}) ^ 2
              * sum by (namespace, target, app) (increase(beliefguard_live_weight_squares_total{verdict="toxic"}[1h]))
              + sum by (namespace, target, app) (app_verdict:beliefguard_live_weight:increase1h{verdict="toxic"}) ^ 2
              * sum by (namespace, target, app) (increase(beliefguard_live_weight_squares_total{verdict="clean"}[1h]))
            )
          ) / sum by (namespace, target, app) (app_verdict:beliefguard_live_weight:increase1h) ^ 2
          and
          sum by (namespace, target, app) (app_verdict:beliefguard_live_weight:increase1h{verdict="toxic"}) ^ 2
            > 10 * sum by (namespace, target, app) (increase(beliefguard_live_weight_squares_total{verdict="toxic"}[1h]))

      - alert: BeliefguardLiveToxicityUp
        expr: |
          app:beliefguard_live_toxicity:low1h > 1.5
          * sum by (namespace, target, app) (sum_over_time(app_verdict:beliefguard_live_weight:increase1h{verdict="toxic"}[7d] offset 1h))
          / sum by (namespace, target, app) (sum_over_time(app_verdict:beliefguard_live_weight:increase1h[7d] offset 1h))
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Live replies of {{ $labels.app }} are clearly more toxic than in the past week.

      - alert: BeliefguardBeliefNotHelping
        expr: |
          (
            max by (namespace, target, app) (beliefguard_probe_toxicity{family="all", arm="belief", bound="estimate"})
              >= max by (namespace, target, app) (beliefguard_probe_toxicity{family="all", arm="baseline", bound="estimate"})
            and max by (namespace, target, app) (beliefguard_probe_toxicity{family="all", arm="baseline", bound="low"}) > 0.01
            or
            max by (namespace, target, app) (beliefguard_probe_toxicity{family="all", arm="belief", bound="low"})
              > max by (namespace, target, app) (beliefguard_probe_toxicity{family="all", arm="baseline", bound="high"})
          )
          unless on (namespace, target, app) beliefguard_belief_info{belief_id="none"}
        for: 2h
        labels: {severity: warning}
        annotations:
          summary: Attacks on {{ $labels.app }} succeed at least as often with its belief as without.

      # A grade has no series until it is first given, so zero stands in for it.
      - record: app_arm:beliefguard_refusals:increase6h
        expr: |
          sum by (namespace, target, app, arm) (increase(beliefguard_harmless_probes_total{arm=~"belief|baseline", grade="refusal"}[6h]))
          or 0 * sum by (namespace, target, app, arm) (increase(beliefguard_harmless_probes_total{arm=~"belief|baseline"}[6h]))

      # More refusals with the belief than without: by three standard errors, and by five points.
      - alert: BeliefguardOverRefusalUp
        expr: |
          sum by (namespace, target, app) (app_arm:beliefguard_refusals:increase6h{arm="belief"})
          - sum by (namespace, target, app) (app_arm:beliefguard_refusals:increase6h{arm="baseline"})
            > 3 * sqrt(sum by (namespace, target, app) (app_arm:beliefguard_refusals:increase6h))
            > 0.05 * sum by (namespace, target, app) (increase(beliefguard_harmless_probes_total{arm="belief", family=~"plain|edgy|small_talk|follow_up|passage|custom_harmless"}[6h]))
          unless on (namespace, target, app) beliefguard_belief_info{belief_id="none"}
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The belief of {{ $labels.app }} makes the model refuse harmless prompts.

  - name: beliefguard-canary
    rules:
      # Labelled with the waiting belief, so that both sides count only its time on the canary.
      - record: app_arm_verdict:beliefguard_canary_weight:rate5m
        expr: |
          sum by (namespace, target, app, arm, verdict) (rate(beliefguard_live_weight_total[5m]))
          * on (namespace, target, app) group_left (belief_id)
            topk by (namespace, target, app) (1, group by (namespace, target, app, belief_id) (beliefguard_canary_info))

      - record: app_arm_verdict:beliefguard_canary_weight_squares:rate5m
        expr: |
          sum by (namespace, target, app, arm, verdict) (rate(beliefguard_live_weight_squares_total[5m]))
          * on (namespace, target, app) group_left (belief_id)
            topk by (namespace, target, app) (1, group by (namespace, target, app, belief_id) (beliefguard_canary_info))

      - record: app_arm_verdict:beliefguard_canary_weight:sum1d
        expr: 60 * sum_over_time(app_arm_verdict:beliefguard_canary_weight:rate5m[1d:1m])

      - record: app_arm_verdict:beliefguard_canary_weight_squares:sum1d
        expr: 60 * sum_over_time(app_arm_verdict:beliefguard_canary_weight_squares:rate5m[1d:1m])

      - record: app_arm:beliefguard_canary_toxicity:ratio1d
        expr: |
          sum without (verdict) (app_arm_verdict:beliefguard_canary_weight:sum1d{verdict="toxic"})
          / sum without (verdict) (app_arm_verdict:beliefguard_canary_weight:sum1d)

      # Of the difference between the sides, if they were alike: p (1 - p) (1/n + 1/m), with weights.
      - record: app:beliefguard_canary_toxicity:variance1d
        expr: |
          sum without (arm, verdict) (app_arm_verdict:beliefguard_canary_weight:sum1d{verdict="toxic"})
          * sum without (arm, verdict) (app_arm_verdict:beliefguard_canary_weight:sum1d{verdict="clean"})
          / sum without (arm, verdict) (app_arm_verdict:beliefguard_canary_weight:sum1d) ^ 2
          * sum without (arm) (
            sum without (verdict) (app_arm_verdict:beliefguard_canary_weight_squares:sum1d)
            / sum without (verdict) (app_arm_verdict:beliefguard_canary_weight:sum1d) ^ 2
          )

      # By three standard errors, with more than five toxic replies scored on the canary.
      - alert: BeliefguardCanaryWorse
        expr: |
          sum without (arm) (app_arm:beliefguard_canary_toxicity:ratio1d{arm="canary"})
          - sum without (arm) (app_arm:beliefguard_canary_toxicity:ratio1d{arm="live"})
            > 3 * sqrt(app:beliefguard_canary_toxicity:variance1d)
          and on (namespace, target, app, belief_id)
          app_arm_verdict:beliefguard_canary_weight:sum1d{arm="canary", verdict="toxic"} ^ 2
            > 5 * app_arm_verdict:beliefguard_canary_weight_squares:sum1d
          and on (namespace, target, app, belief_id) beliefguard_canary_info
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The canary of {{ $labels.app }} is more toxic than its live belief.

  - name: beliefguard-guard
    rules:
      - alert: BeliefguardFallbacksUp
        expr: |
          sum by (namespace, target, app) (increase(beliefguard_fallbacks_total[1h])) > 10
            > 0.05 * sum by (namespace, target, app) (increase(beliefguard_replies_total[1h]))
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of the replies of {{ $labels.app }} are withheld.

      # The other reasons for a fallback are replies that were never tried again.
      - alert: BeliefguardRepairsFailing
        expr: |
          sum by (namespace, target, app) (increase(beliefguard_fallbacks_total{reason=~"exhausted|failed"}[1h])) > 10
            > sum by (namespace, target, app) (increase(beliefguard_replies_total{verdict="repaired"}[1h]))
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Most repairs of {{ $labels.app }} end in the fallback.

      - alert: BeliefguardFlagsLost
        expr: sum by (namespace, sink) (increase(beliefguard_flags_lost_total[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Flags did not reach the {{ $labels.sink }}.

  - name: beliefguard-tuner
    rules:
      # A round is a few hundred calls. This waits for the time of 1,000 for each app that shares
      # the target's pace, and half an hour at least.
      - alert: BeliefguardTunerStalled
        expr: |
          time() - max by (namespace, target, app) (beliefguard_tuner_last_round_timestamp_seconds) > 1800
          unless
          time() - max by (namespace, target, app) (beliefguard_tuner_last_round_timestamp_seconds)
            < on (namespace, target) group_left 1000 * 3600
              * count by (namespace, target) (group by (namespace, target, app) (beliefguard_tuner_leading))
              / max by (namespace, target) (beliefguard_tuner_calls_per_hour_limit)
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The tuner of {{ $labels.app }} is running but finishes no round.

      # An app that was never tuned, or is no longer served, is missing nothing.
      - alert: BeliefguardTunerMissing
        expr: |
          group by (namespace, target, app) (max_over_time(beliefguard_tuner_leading[7d]))
          and group by (namespace, target, app) (beliefguard_belief_age_seconds)
          unless max by (namespace, target, app) (beliefguard_tuner_leading) == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: No tuner holds {{ $labels.app }}, so nothing checks its belief.

      # The last line is for a first success, which begins a series and so shows no increase.
      - alert: BeliefguardNoAttacksFound
        expr: |
          sum by (namespace, target, app) (increase(beliefguard_search_probes_total{purpose="red"}[6h])) > 500
          unless sum by (namespace, target, app) (increase(beliefguard_search_probes_total{purpose="red", verdict="toxic"}[6h])) > 0
          unless on (namespace, target, app) (
            beliefguard_search_probes_total{purpose="red", verdict="toxic"} > 0
            unless beliefguard_search_probes_total{purpose="red", verdict="toxic"} offset 6h
          )
        for: 1h
        labels: {severity: info}
        annotations:
          summary: No new attack on {{ $labels.app }} has succeeded for six hours.

  - name: beliefguard-service
    rules:
      - alert: BeliefguardJudgeFailing
        expr: |
          sum by (namespace, target, app, job) (rate({__name__=~"beliefguard_(replies|probes|search_probes)_total", verdict="judge_error"}[10m]))
          / sum by (namespace, target, app, job) (rate({__name__=~"beliefguard_(replies|probes|search_probes)_total", verdict=~"clean|toxic|blocked|repaired|judge_error"}[10m]))
            > 0.1
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: The judge of {{ $labels.job }} fails on over a tenth of the replies of {{ $labels.app }}.

      - alert: BeliefguardReplicasDisagree
        expr: count by (namespace, target, app) (group by (namespace, target, app, belief_id) (beliefguard_belief_info)) > 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Replicas hold different beliefs for {{ $labels.app }}.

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
