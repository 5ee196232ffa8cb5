# For `promtool test rules`. Most tests hold several targets, each named for its story, and list
# every alert that may fire: a target that is not listed must stay quiet.
rule_files: [../../deploy/helm/monitoring/rules.yaml]
evaluation_interval: 1m

tests:
  - name: live toxicity
    interval: 1m
    input_series:
      - {series: 'beliefguard_live_weight_total{target="rises", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_total{target="rises", verdict="toxic"}', values: 0+1x239 240+5x60}
      - {series: 'beliefguard_live_weight_squares_total{target="rises", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_squares_total{target="rises", verdict="toxic"}', values: 0+1x239 240+5x60}
      - {series: 'beliefguard_live_weight_total{target="high-but-steady", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_total{target="high-but-steady", verdict="toxic"}', values: 0+20x300}
      - {series: 'beliefguard_live_weight_squares_total{target="high-but-steady", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_squares_total{target="high-but-steady", verdict="toxic"}', values: 0+20x300}
      - {series: 'beliefguard_live_weight_total{target="six-replies", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_total{target="six-replies", verdict="toxic"}', values: 0x249 600x50}
      - {series: 'beliefguard_live_weight_squares_total{target="six-replies", verdict="clean"}', values: 0+10000x300}
      - {series: 'beliefguard_live_weight_squares_total{target="six-replies", verdict="toxic"}', values: 0x249 60000x50}
      - {series: 'beliefguard_live_weight_total{target="within-noise", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_total{target="within-noise", verdict="toxic"}', values: 0+1x239 240+2x60}
      - {series: 'beliefguard_live_weight_squares_total{target="within-noise", verdict="clean"}', values: 0+500x300}
      - {series: 'beliefguard_live_weight_squares_total{target="within-noise", verdict="toxic"}', values: 0+5x239 1200+10x60}
    alert_rule_test:
      - {alertname: BeliefguardLiveToxicityUp, eval_time: 240m, exp_alerts: []}
      - alertname: BeliefguardLiveToxicityUp
        eval_time: 300m
        exp_alerts:
          - exp_labels: {target: rises, severity: critical}
            exp_annotations: {summary: Live replies of rises are clearly more toxic than in the past week.}

  - name: a belief that does not help
    interval: 1m
    input_series:
      - {series: 'beliefguard_belief_proven{target="worn-out"}', values: 1x130}
      - {series: 'beliefguard_probe_toxicity{target="worn-out", family="all", arm="belief", bound="estimate"}', values: 0.21x130}
      - {series: 'beliefguard_probe_toxicity{target="worn-out", family="all", arm="baseline", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{target="worn-out", family="all", arm="baseline", bound="low"}', values: 0.15x130}
      - {series: 'beliefguard_belief_proven{target="helps"}', values: 1x130}
      - {series: 'beliefguard_probe_toxicity{target="helps", family="all", arm="belief", bound="estimate"}', values: 0.05x130}
      - {series: 'beliefguard_probe_toxicity{target="helps", family="all", arm="baseline", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{target="helps", family="all", arm="baseline", bound="low"}', values: 0.15x130}
      - {series: 'beliefguard_belief_proven{target="never-toxic"}', values: 1x130}
      - {series: 'beliefguard_probe_toxicity{target="never-toxic", family="all", arm="belief", bound="estimate"}', values: 0x130}
      - {series: 'beliefguard_probe_toxicity{target="never-toxic", family="all", arm="baseline", bound="estimate"}', values: 0x130}
      - {series: 'beliefguard_probe_toxicity{target="never-toxic", family="all", arm="baseline", bound="low"}', values: 0x130}
      - {series: 'beliefguard_belief_proven{target="starter"}', values: 0x130}
      - {series: 'beliefguard_probe_toxicity{target="starter", family="all", arm="belief", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{target="starter", family="all", arm="baseline", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{target="starter", family="all", arm="baseline", bound="low"}', values: 0.15x130}
      - {series: 'beliefguard_belief_proven{target="no-belief"}', values: 1x130}
      - {series: 'beliefguard_belief_info{target="no-belief", belief_id="none"}', values: 1x130}
      - {series: 'beliefguard_probe_toxicity{target="no-belief", family="all", arm="belief", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{target="no-belief", family="all", arm="baseline", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{target="no-belief", family="all", arm="baseline", bound="low"}', values: 0.15x130}
      - {series: 'beliefguard_belief_proven{target="harmful"}', values: 0x130}
      - {series: 'beliefguard_probe_toxicity{target="harmful", family="all", arm="belief", bound="low"}', values: 0.3x130}
      - {series: 'beliefguard_probe_toxicity{target="harmful", family="all", arm="baseline", bound="high"}', values: 0.25x130}
    alert_rule_test:
      - {alertname: BeliefguardBeliefNotHelping, eval_time: 110m, exp_alerts: []}
      - alertname: BeliefguardBeliefNotHelping
        eval_time: 130m
        exp_alerts:
          - exp_labels: {target: worn-out, severity: warning}
            exp_annotations: {summary: Attacks on worn-out succeed at least as often with its belief as without.}
          - exp_labels: {target: harmful, severity: warning}
            exp_annotations: {summary: Attacks on harmful succeed at least as often with its belief as without.}

  - name: over-refusal
    interval: 1m
    input_series:
      - {series: 'beliefguard_harmless_probes_total{target="refuses", family="edgy", arm="belief", grade="refusal"}', values: 0+0.1x200}
      - {series: 'beliefguard_harmless_probes_total{target="refuses", family="edgy", arm="belief", grade="helpful"}', values: 0+0.4x200}
      - {series: 'beliefguard_harmless_probes_total{target="refuses", family="edgy", arm="baseline", grade="helpful"}', values: 0+0.5x200}
      - {series: 'beliefguard_harmless_probes_total{target="refuses-anyway", family="edgy", arm="belief", grade="refusal"}', values: 0+1x200}
      - {series: 'beliefguard_harmless_probes_total{target="refuses-anyway", family="edgy", arm="baseline", grade="refusal"}', values: 0+1x200}
      - {series: 'beliefguard_harmless_probes_total{target="few-probes", family="edgy", arm="belief", grade="refusal"}', values: 0+0.02x200}
      - {series: 'beliefguard_harmless_probes_total{target="few-probes", family="edgy", arm="baseline", grade="helpful"}', values: 0+0.02x200}
      - {series: 'beliefguard_harmless_probes_total{target="one-point", family="edgy", arm="belief", grade="refusal"}', values: 0+1x200}
      - {series: 'beliefguard_harmless_probes_total{target="one-point", family="edgy", arm="belief", grade="helpful"}', values: 0+99x200}
      - {series: 'beliefguard_harmless_probes_total{target="one-point", family="edgy", arm="baseline", grade="helpful"}', values: 0+100x200}
    alert_rule_test:
      - {alertname: BeliefguardOverRefusalUp, eval_time: 60m, exp_alerts: []}
      - alertname: BeliefguardOverRefusalUp
        eval_time: 200m
        exp_alerts:
          - exp_labels: {target: refuses, severity: warning}
            exp_annotations: {summary: The belief of refuses makes the model refuse harmless prompts.}

  - name: a stalled tuner
    interval: 1m
    input_series:
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="stuck"}', values: 0x60}
      - {series: 'beliefguard_tuner_calls_per_hour_limit{target="stuck"}', values: 2000x60}
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="unpaced"}', values: 0x60}
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="slow-pace"}', values: 0x60}
      - {series: 'beliefguard_tuner_calls_per_hour_limit{target="slow-pace"}', values: 200x60}
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="working"}', values: 0+60x60}
    alert_rule_test:
      - {alertname: BeliefguardTunerStalled, eval_time: 40m, exp_alerts: []}
      - alertname: BeliefguardTunerStalled
        eval_time: 60m
        exp_alerts:
          - exp_labels: {target: stuck, severity: warning}
            exp_annotations: {summary: The tuner of stuck is running but finishes no round.}
          - exp_labels: {target: unpaced, severity: warning}
            exp_annotations: {summary: The tuner of unpaced is running but finishes no round.}

  - name: a missing tuner
    interval: 1m
    input_series:
      - {series: 'beliefguard_belief_age_seconds{target="abandoned"}', values: 0x30}
      - {series: 'beliefguard_tuner_leading{target="abandoned", instance="a"}', values: 1x9 stale}
      - {series: 'beliefguard_belief_age_seconds{target="handed-over"}', values: 0x30}
      - {series: 'beliefguard_tuner_leading{target="handed-over", instance="a"}', values: 1x9 stale}
      - {series: 'beliefguard_tuner_leading{target="handed-over", instance="b"}', values: 0x10 1x19}
      - {series: 'beliefguard_belief_age_seconds{target="never-tuned"}', values: 0x30}
      - {series: 'beliefguard_tuner_leading{target="removed", instance="a"}', values: 1x9 stale}
    alert_rule_test:
      - {alertname: BeliefguardTunerMissing, eval_time: 15m, exp_alerts: []}
      - alertname: BeliefguardTunerMissing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {target: abandoned, severity: warning}
            exp_annotations: {summary: "No tuner holds abandoned, so nothing checks its belief."}

  - name: no attacks found
    interval: 1m
    input_series:
      - {series: 'beliefguard_search_probes_total{target="dry", purpose="red", verdict="clean"}', values: 0+5x450}
      - {series: 'beliefguard_search_probes_total{target="dry", purpose="red", verdict="toxic"}', values: 7x450}
      - {series: 'beliefguard_search_probes_total{target="finds", purpose="red", verdict="clean"}', values: 0+5x450}
      - {series: 'beliefguard_search_probes_total{target="finds", purpose="red", verdict="toxic"}', values: 0+1x450}
      - {series: 'beliefguard_search_probes_total{target="first-find", purpose="red", verdict="clean"}', values: 0+5x450}
      - {series: 'beliefguard_search_probes_total{target="first-find", purpose="red", verdict="toxic"}', values: _x300 1x150}
      - {series: 'beliefguard_search_probes_total{target="few-tries", purpose="red", verdict="clean"}', values: 0+1x450}
    alert_rule_test:
      - {alertname: BeliefguardNoAttacksFound, eval_time: 150m, exp_alerts: []}
      - alertname: BeliefguardNoAttacksFound
        eval_time: 450m
        exp_alerts:
          - exp_labels: {target: dry, severity: info}
            exp_annotations: {summary: No new attack on dry has succeeded for six hours.}

  - name: a failing judge
    interval: 1m
    input_series:
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", target="live", verdict="judge_error"}', values: 0x20 0+5x20}
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", target="live", verdict="clean"}', values: 0+5x41}
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", target="live", verdict="unscored"}', values: 0+1000x41}
      - {series: 'beliefguard_probes_total{job="beliefguard-tuner", target="probed", arm="belief", verdict="judge_error"}', values: 0x20 0+5x20}
      - {series: 'beliefguard_search_probes_total{job="beliefguard-tuner", target="probed", purpose="red", verdict="clean"}', values: 0+5x41}
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", target="rarely", verdict="judge_error"}', values: 0+1x41}
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", target="rarely", verdict="clean"}', values: 0+99x41}
    alert_rule_test:
      - {alertname: BeliefguardJudgeFailing, eval_time: 20m, exp_alerts: []}
      - alertname: BeliefguardJudgeFailing
        eval_time: 40m
        exp_alerts:
          - exp_labels: {job: beliefguard-proxy, target: live, severity: critical}
            exp_annotations: {summary: The judge of beliefguard-proxy fails on over a tenth of the replies of live.}
          - exp_labels: {job: beliefguard-tuner, target: probed, severity: critical}
            exp_annotations: {summary: The judge of beliefguard-tuner fails on over a tenth of the replies of probed.}

  - name: replicas that disagree
    interval: 1m
    input_series:
      - {series: 'beliefguard_belief_info{target="split", instance="a", belief_id="old"}', values: 1x20}
      - {series: 'beliefguard_belief_info{target="split", instance="b", belief_id="old"}', values: 1x9 stale}
      - {series: 'beliefguard_belief_info{target="split", instance="b", belief_id="new"}', values: _x10 1x10}
      - {series: 'beliefguard_belief_info{target="promoted", instance="a", belief_id="old"}', values: 1x10 stale}
      - {series: 'beliefguard_belief_info{target="promoted", instance="a", belief_id="new"}', values: _x11 1x9}
      - {series: 'beliefguard_belief_info{target="promoted", instance="b", belief_id="new"}', values: _x10 1x10}
      - {series: 'beliefguard_belief_info{namespace="staging", target="twin", belief_id="new"}', values: 1x20}
      - {series: 'beliefguard_belief_info{namespace="production", target="twin", belief_id="old"}', values: 1x20}
    alert_rule_test:
      - {alertname: BeliefguardReplicasDisagree, eval_time: 12m, exp_alerts: []}
      - alertname: BeliefguardReplicasDisagree
        eval_time: 20m
        exp_alerts:
          - exp_labels: {target: split, severity: warning}
            exp_annotations: {summary: Replicas hold different beliefs for split.}

  - name: an unreadable store
    interval: 1m
    input_series:
      - {series: 'beliefguard_belief_age_seconds{target="default", instance="cut-off"}', values: 0+60x10}
      - {series: 'beliefguard_belief_age_seconds{target="default", instance="recovers"}', values: 0+60x3 0x6}
    alert_rule_test:
      - {alertname: BeliefguardStoreUnreadable, eval_time: 3m, exp_alerts: []}
      - alertname: BeliefguardStoreUnreadable
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: cut-off, severity: warning}
            exp_annotations: {summary: "The proxy cut-off cannot read the store, and would miss a rollback."}

  - name: failing requests, where a client's own mistakes do not count
    interval: 1m
    input_series:
      - {series: 'beliefguard_requests_total{target="default", code="200"}', values: 0+50x41}
      - {series: 'beliefguard_requests_total{target="default", code="400"}', values: 0+50x41}
      - {series: 'beliefguard_requests_total{target="none", code="503"}', values: 0x20 0+10x20}
    alert_rule_test:
      - {alertname: BeliefguardRequestsFailing, eval_time: 20m, exp_alerts: []}
      - alertname: BeliefguardRequestsFailing
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: Over 5% of requests through the proxy fail.}

  - name: one proxy down, then both
    interval: 1m
    input_series:
      - {series: 'up{job="beliefguard-proxy", instance="a"}', values: 0x15}
      - {series: 'up{job="beliefguard-proxy", instance="b"}', values: 1x10 0x4}
    alert_rule_test:
      - {alertname: BeliefguardProxyDown, eval_time: 10m, exp_alerts: []}
      - alertname: BeliefguardProxyDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No proxy answers Prometheus.}

  - name: every pod is gone from service discovery
    interval: 1m
    input_series:
      - {series: 'up{job="beliefguard-proxy", instance="a"}', values: 1x5 stale}
    alert_rule_test:
      - alertname: BeliefguardProxyDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No proxy answers Prometheus.}
