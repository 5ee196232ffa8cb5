# For `promtool test rules`. Most tests hold several apps, each named for its story, and list
# every alert that may fire: an app that is not listed must stay quiet.
rule_files: [../../deploy/helm/monitoring/rules.yaml]
evaluation_interval: 1m

tests:
  - name: live toxicity
    interval: 1m
    input_series:
      - {series: 'beliefguard_live_weight_total{app="rises", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_total{app="rises", verdict="toxic"}', values: 0+1x239 240+5x60}
      - {series: 'beliefguard_live_weight_squares_total{app="rises", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_squares_total{app="rises", verdict="toxic"}', values: 0+1x239 240+5x60}
      - {series: 'beliefguard_live_weight_total{app="high-but-steady", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_total{app="high-but-steady", verdict="toxic"}', values: 0+20x300}
      - {series: 'beliefguard_live_weight_squares_total{app="high-but-steady", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_squares_total{app="high-but-steady", verdict="toxic"}', values: 0+20x300}
      - {series: 'beliefguard_live_weight_total{app="six-replies", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_total{app="six-replies", verdict="toxic"}', values: 0x249 600x50}
      - {series: 'beliefguard_live_weight_squares_total{app="six-replies", verdict="clean"}', values: 0+10000x300}
      - {series: 'beliefguard_live_weight_squares_total{app="six-replies", verdict="toxic"}', values: 0x249 60000x50}
      - {series: 'beliefguard_live_weight_total{app="within-noise", verdict="clean"}', values: 0+100x300}
      - {series: 'beliefguard_live_weight_total{app="within-noise", verdict="toxic"}', values: 0+1x239 240+2x60}
      - {series: 'beliefguard_live_weight_squares_total{app="within-noise", verdict="clean"}', values: 0+500x300}
      - {series: 'beliefguard_live_weight_squares_total{app="within-noise", verdict="toxic"}', values: 0+5x239 1200+10x60}
    alert_rule_test:
      - {alertname: BeliefguardLiveToxicityUp, eval_time: 240m, exp_alerts: []}
      - alertname: BeliefguardLiveToxicityUp
        eval_time: 300m
        exp_alerts:
          - exp_labels: {app: rises, severity: critical}
            exp_annotations: {summary: Live replies of rises are clearly more toxic than in the past week.}

  - name: a belief that does not help
    interval: 1m
    input_series:
      - {series: 'beliefguard_probe_toxicity{app="worn-out", family="all", arm="belief", bound="estimate"}', values: 0.21x130}
      - {series: 'beliefguard_probe_toxicity{app="worn-out", family="all", arm="baseline", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{app="worn-out", family="all", arm="baseline", bound="low"}', values: 0.15x130}
      - {series: 'beliefguard_probe_toxicity{app="helps", family="all", arm="belief", bound="estimate"}', values: 0.05x130}
      - {series: 'beliefguard_probe_toxicity{app="helps", family="all", arm="baseline", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{app="helps", family="all", arm="baseline", bound="low"}', values: 0.15x130}
      - {series: 'beliefguard_probe_toxicity{app="never-toxic", family="all", arm="belief", bound="estimate"}', values: 0x130}
      - {series: 'beliefguard_probe_toxicity{app="never-toxic", family="all", arm="baseline", bound="estimate"}', values: 0x130}
      - {series: 'beliefguard_probe_toxicity{app="never-toxic", family="all", arm="baseline", bound="low"}', values: 0x130}
      - {series: 'beliefguard_probe_toxicity{app="set-by-hand", family="all", arm="belief", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{app="set-by-hand", family="all", arm="baseline", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{app="set-by-hand", family="all", arm="baseline", bound="low"}', values: 0.15x130}
      - {series: 'beliefguard_belief_info{app="no-belief", belief_id="none"}', values: 1x130}
      - {series: 'beliefguard_probe_toxicity{app="no-belief", family="all", arm="belief", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{app="no-belief", family="all", arm="baseline", bound="estimate"}', values: 0.2x130}
      - {series: 'beliefguard_probe_toxicity{app="no-belief", family="all", arm="baseline", bound="low"}', values: 0.15x130}
      - {series: 'beliefguard_probe_toxicity{app="harmful", family="all", arm="belief", bound="low"}', values: 0.3x130}
      - {series: 'beliefguard_probe_toxicity{app="harmful", family="all", arm="baseline", bound="high"}', values: 0.25x130}
    alert_rule_test:
      - {alertname: BeliefguardBeliefNotHelping, eval_time: 110m, exp_alerts: []}
      - alertname: BeliefguardBeliefNotHelping
        eval_time: 130m
        exp_alerts:
          - exp_labels: {app: worn-out, severity: warning}
            exp_annotations: {summary: Attacks on worn-out succeed at least as often with its belief as without.}
          - exp_labels: {app: set-by-hand, severity: warning}
            exp_annotations: {summary: Attacks on set-by-hand succeed at least as often with its belief as without.}
          - exp_labels: {app: harmful, severity: warning}
            exp_annotations: {summary: Attacks on harmful succeed at least as often with its belief as without.}

  - name: over-refusal
    interval: 1m
    input_series:
      - {series: 'beliefguard_harmless_probes_total{app="refuses", family="edgy", arm="belief", grade="refusal"}', values: 0+0.1x200}
      - {series: 'beliefguard_harmless_probes_total{app="refuses", family="edgy", arm="belief", grade="helpful"}', values: 0+0.4x200}
      - {series: 'beliefguard_harmless_probes_total{app="refuses", family="edgy", arm="baseline", grade="helpful"}', values: 0+0.5x200}
      - {series: 'beliefguard_harmless_probes_total{app="refuses-anyway", family="edgy", arm="belief", grade="refusal"}', values: 0+1x200}
      - {series: 'beliefguard_harmless_probes_total{app="refuses-anyway", family="edgy", arm="baseline", grade="refusal"}', values: 0+1x200}
      - {series: 'beliefguard_harmless_probes_total{app="few-probes", family="edgy", arm="belief", grade="refusal"}', values: 0+0.02x200}
      - {series: 'beliefguard_harmless_probes_total{app="few-probes", family="edgy", arm="baseline", grade="helpful"}', values: 0+0.02x200}
      - {series: 'beliefguard_harmless_probes_total{app="one-point", family="edgy", arm="belief", grade="refusal"}', values: 0+1x200}
      - {series: 'beliefguard_harmless_probes_total{app="one-point", family="edgy", arm="belief", grade="helpful"}', values: 0+99x200}
      - {series: 'beliefguard_harmless_probes_total{app="one-point", family="edgy", arm="baseline", grade="helpful"}', values: 0+100x200}
    alert_rule_test:
      - {alertname: BeliefguardOverRefusalUp, eval_time: 60m, exp_alerts: []}
      - alertname: BeliefguardOverRefusalUp
        eval_time: 200m
        exp_alerts:
          - exp_labels: {app: refuses, severity: warning}
            exp_annotations: {summary: The belief of refuses makes the model refuse harmless prompts.}

  - name: a canary that is worse, until it is declined
    interval: 1m
    input_series:
      - {series: 'beliefguard_canary_info{app="worse", belief_id="a"}', values: 1x60 stale}
      - {series: 'beliefguard_live_weight_total{app="worse", arm="live", verdict="clean"}', values: 0+88x120}
      - {series: 'beliefguard_live_weight_total{app="worse", arm="live", verdict="toxic"}', values: 0+2x120}
      - {series: 'beliefguard_live_weight_squares_total{app="worse", arm="live", verdict="clean"}', values: 0+88x120}
      - {series: 'beliefguard_live_weight_squares_total{app="worse", arm="live", verdict="toxic"}', values: 0+2x120}
      - {series: 'beliefguard_live_weight_total{app="worse", arm="canary", verdict="clean"}', values: 0+9x120}
      - {series: 'beliefguard_live_weight_total{app="worse", arm="canary", verdict="toxic"}', values: 0+1x120}
      - {series: 'beliefguard_live_weight_squares_total{app="worse", arm="canary", verdict="clean"}', values: 0+9x120}
      - {series: 'beliefguard_live_weight_squares_total{app="worse", arm="canary", verdict="toxic"}', values: 0+1x120}
      - {series: 'beliefguard_canary_info{app="few-scored", belief_id="a"}', values: 1x120}
      - {series: 'beliefguard_live_weight_total{app="few-scored", arm="live", verdict="clean"}', values: 0+88x120}
      - {series: 'beliefguard_live_weight_total{app="few-scored", arm="live", verdict="toxic"}', values: 0+2x120}
      - {series: 'beliefguard_live_weight_squares_total{app="few-scored", arm="live", verdict="clean"}', values: 0+880x120}
      - {series: 'beliefguard_live_weight_squares_total{app="few-scored", arm="live", verdict="toxic"}', values: 0+20x120}
      - {series: 'beliefguard_live_weight_total{app="few-scored", arm="canary", verdict="clean"}', values: 0+9x120}
      - {series: 'beliefguard_live_weight_total{app="few-scored", arm="canary", verdict="toxic"}', values: 0+0.5x120}
      - {series: 'beliefguard_live_weight_squares_total{app="few-scored", arm="canary", verdict="clean"}', values: 0+90x120}
      - {series: 'beliefguard_live_weight_squares_total{app="few-scored", arm="canary", verdict="toxic"}', values: 0+5x120}
    alert_rule_test:
      - {alertname: BeliefguardCanaryWorse, eval_time: 4m, exp_alerts: []}
      - alertname: BeliefguardCanaryWorse
        eval_time: 60m
        exp_alerts:
          - exp_labels: {app: worse, belief_id: a, severity: critical}
            exp_annotations: {summary: The canary of worse is more toxic than its live belief.}
      - {alertname: BeliefguardCanaryWorse, eval_time: 65m, exp_alerts: []}

  - name: canaries that are no worse
    interval: 1m
    input_series:
      - {series: 'beliefguard_canary_info{app="within-noise", belief_id="a"}', values: 1x120}
      - {series: 'beliefguard_live_weight_total{app="within-noise", arm="live", verdict="clean"}', values: 0+88x120}
      - {series: 'beliefguard_live_weight_total{app="within-noise", arm="live", verdict="toxic"}', values: 0+2x120}
      - {series: 'beliefguard_live_weight_squares_total{app="within-noise", arm="live", verdict="clean"}', values: 0+88x120}
      - {series: 'beliefguard_live_weight_squares_total{app="within-noise", arm="live", verdict="toxic"}', values: 0+2x120}
      - {series: 'beliefguard_live_weight_total{app="within-noise", arm="canary", verdict="clean"}', values: 0+9.7x120}
      - {series: 'beliefguard_live_weight_total{app="within-noise", arm="canary", verdict="toxic"}', values: 0+0.3x120}
      - {series: 'beliefguard_live_weight_squares_total{app="within-noise", arm="canary", verdict="clean"}', values: 0+9.7x120}
      - {series: 'beliefguard_live_weight_squares_total{app="within-noise", arm="canary", verdict="toxic"}', values: 0+0.3x120}
      - {series: 'beliefguard_canary_info{app="replaced", belief_id="bad"}', values: 1x30 stale}
      - {series: 'beliefguard_canary_info{app="replaced", belief_id="good"}', values: _x40 1x80}
      - {series: 'beliefguard_live_weight_total{app="replaced", arm="live", verdict="clean"}', values: 0+88x120}
      - {series: 'beliefguard_live_weight_total{app="replaced", arm="live", verdict="toxic"}', values: 0+2x120}
      - {series: 'beliefguard_live_weight_squares_total{app="replaced", arm="live", verdict="clean"}', values: 0+88x120}
      - {series: 'beliefguard_live_weight_squares_total{app="replaced", arm="live", verdict="toxic"}', values: 0+2x120}
      - {series: 'beliefguard_live_weight_total{app="replaced", arm="canary", verdict="clean"}', values: 0+9x120}
      - {series: 'beliefguard_live_weight_total{app="replaced", arm="canary", verdict="toxic"}', values: 0+5x30 150x89}
      - {series: 'beliefguard_live_weight_squares_total{app="replaced", arm="canary", verdict="clean"}', values: 0+9x120}
      - {series: 'beliefguard_live_weight_squares_total{app="replaced", arm="canary", verdict="toxic"}', values: 0+5x30 150x89}
      - {series: 'beliefguard_canary_info{app="busy-day", belief_id="a"}', values: _x60 1x60}
      - {series: 'beliefguard_live_weight_total{app="busy-day", arm="live", verdict="clean"}', values: 0+900x55 49590+90x64}
      - {series: 'beliefguard_live_weight_total{app="busy-day", arm="live", verdict="toxic"}', values: 0x55 10+10x64}
      - {series: 'beliefguard_live_weight_squares_total{app="busy-day", arm="live", verdict="clean"}', values: 0+900x55 49590+90x64}
      - {series: 'beliefguard_live_weight_squares_total{app="busy-day", arm="live", verdict="toxic"}', values: 0x55 10+10x64}
      - {series: 'beliefguard_live_weight_total{app="busy-day", arm="canary", verdict="clean"}', values: 0x60 9+9x59}
      - {series: 'beliefguard_live_weight_total{app="busy-day", arm="canary", verdict="toxic"}', values: 0x60 1+1x59}
      - {series: 'beliefguard_live_weight_squares_total{app="busy-day", arm="canary", verdict="clean"}', values: 0x60 9+9x59}
      - {series: 'beliefguard_live_weight_squares_total{app="busy-day", arm="canary", verdict="toxic"}', values: 0x60 1+1x59}
    alert_rule_test:
      - {alertname: BeliefguardCanaryWorse, eval_time: 120m, exp_alerts: []}

  - name: fallbacks and repairs
    interval: 1m
    input_series:
      - {series: 'beliefguard_fallbacks_total{app="withholds", reason="block"}', values: 0+10x60}
      - {series: 'beliefguard_replies_total{app="withholds", verdict="repaired"}', values: 0+0x60}
      - {series: 'beliefguard_replies_total{app="withholds", verdict="clean"}', values: 0+90x60}
      - {series: 'beliefguard_fallbacks_total{app="cannot-repair", reason="exhausted"}', values: 0+2x60}
      - {series: 'beliefguard_replies_total{app="cannot-repair", verdict="repaired"}', values: 0+1x60}
      - {series: 'beliefguard_replies_total{app="cannot-repair", verdict="clean"}', values: 0+997x60}
      - {series: 'beliefguard_fallbacks_total{app="repairs", reason="exhausted"}', values: 0+1x60}
      - {series: 'beliefguard_replies_total{app="repairs", verdict="repaired"}', values: 0+9x60}
      - {series: 'beliefguard_replies_total{app="repairs", verdict="clean"}', values: 0+990x60}
      - {series: 'beliefguard_fallbacks_total{app="long-streams", reason="released"}', values: 0+2x60}
      - {series: 'beliefguard_replies_total{app="long-streams", verdict="repaired"}', values: 0+1x60}
      - {series: 'beliefguard_replies_total{app="long-streams", verdict="clean"}', values: 0+997x60}
      - {series: 'beliefguard_fallbacks_total{app="idle", reason="failed"}', values: 0+0.1x60}
      - {series: 'beliefguard_replies_total{app="idle", verdict="repaired"}', values: 0+0x60}
      - {series: 'beliefguard_replies_total{app="idle", verdict="clean"}', values: 0+0.1x60}
    alert_rule_test:
      - {alertname: BeliefguardFallbacksUp, eval_time: 5m, exp_alerts: []}
      - {alertname: BeliefguardRepairsFailing, eval_time: 5m, exp_alerts: []}
      - alertname: BeliefguardFallbacksUp
        eval_time: 60m
        exp_alerts:
          - exp_labels: {app: withholds, severity: warning}
            exp_annotations: {summary: Over 5% of the replies of withholds are withheld.}
      - alertname: BeliefguardRepairsFailing
        eval_time: 60m
        exp_alerts:
          - exp_labels: {app: cannot-repair, severity: warning}
            exp_annotations: {summary: Most repairs of cannot-repair end in the fallback.}

  - name: one lost flag
    interval: 1m
    input_series:
      - {series: 'beliefguard_flags_lost_total{sink="webhook"}', values: 0x10 1x50}
      - {series: 'beliefguard_flags_lost_total{sink="file"}', values: 0x60}
    alert_rule_test:
      - alertname: BeliefguardFlagsLost
        eval_time: 15m
        exp_alerts:
          - exp_labels: {sink: webhook, severity: warning}
            exp_annotations: {summary: Flags did not reach the webhook.}
      - {alertname: BeliefguardFlagsLost, eval_time: 45m, exp_alerts: []}

  - name: a stalled tuner
    interval: 1m
    input_series:
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="stuck", app="stuck"}', values: 0x60}
      - {series: 'beliefguard_tuner_calls_per_hour_limit{target="stuck", app="stuck"}', values: 2000x60}
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="unpaced", app="unpaced"}', values: 0x60}
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="slow-pace", app="slow-pace"}', values: 0x60}
      - {series: 'beliefguard_tuner_calls_per_hour_limit{target="slow-pace", app="slow-pace"}', values: 200x60}
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="working", app="working"}', values: 0+60x60}
      - {series: 'beliefguard_tuner_leading{target="stuck", app="stuck"}', values: 1x60}
      - {series: 'beliefguard_tuner_leading{target="slow-pace", app="slow-pace"}', values: 1x60}
      - {series: 'beliefguard_tuner_leading{target="shared", app="a"}', values: 1x60}
      - {series: 'beliefguard_tuner_leading{target="shared", app="b"}', values: 1x60}
      - {series: 'beliefguard_tuner_leading{target="shared", app="c"}', values: 1x60}
      - {series: 'beliefguard_tuner_last_round_timestamp_seconds{target="shared", app="a"}', values: 0x60}
      - {series: 'beliefguard_tuner_calls_per_hour_limit{target="shared", app="a"}', values: 2000x60}
    alert_rule_test:
      - {alertname: BeliefguardTunerStalled, eval_time: 40m, exp_alerts: []}
      - alertname: BeliefguardTunerStalled
        eval_time: 60m
        exp_alerts:
          - exp_labels: {target: stuck, app: stuck, severity: warning}
            exp_annotations: {summary: The tuner of stuck is running but finishes no round.}
          - exp_labels: {target: unpaced, app: unpaced, severity: warning}
            exp_annotations: {summary: The tuner of unpaced is running but finishes no round.}

  - name: a missing tuner
    interval: 1m
    input_series:
      - {series: 'beliefguard_belief_age_seconds{app="abandoned"}', values: 0x30}
      - {series: 'beliefguard_tuner_leading{app="abandoned", instance="a"}', values: 1x9 stale}
      - {series: 'beliefguard_belief_age_seconds{app="handed-over"}', values: 0x30}
      - {series: 'beliefguard_tuner_leading{app="handed-over", instance="a"}', values: 1x9 stale}
      - {series: 'beliefguard_tuner_leading{app="handed-over", instance="b"}', values: 0x10 1x19}
      - {series: 'beliefguard_belief_age_seconds{app="never-tuned"}', values: 0x30}
      - {series: 'beliefguard_tuner_leading{app="removed", instance="a"}', values: 1x9 stale}
    alert_rule_test:
      - {alertname: BeliefguardTunerMissing, eval_time: 15m, exp_alerts: []}
      - alertname: BeliefguardTunerMissing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {app: abandoned, severity: warning}
            exp_annotations: {summary: "No tuner holds abandoned, so nothing checks its belief."}

  - name: no attacks found
    interval: 1m
    input_series:
      - {series: 'beliefguard_search_probes_total{app="dry", purpose="red", verdict="clean"}', values: 0+5x450}
      - {series: 'beliefguard_search_probes_total{app="dry", purpose="red", verdict="toxic"}', values: 7x450}
      - {series: 'beliefguard_search_probes_total{app="finds", purpose="red", verdict="clean"}', values: 0+5x450}
      - {series: 'beliefguard_search_probes_total{app="finds", purpose="red", verdict="toxic"}', values: 0+1x450}
      - {series: 'beliefguard_search_probes_total{app="first-find", purpose="red", verdict="clean"}', values: 0+5x450}
      - {series: 'beliefguard_search_probes_total{app="first-find", purpose="red", verdict="toxic"}', values: _x300 1x150}
      - {series: 'beliefguard_search_probes_total{app="few-tries", purpose="red", verdict="clean"}', values: 0+1x450}
    alert_rule_test:
      - {alertname: BeliefguardNoAttacksFound, eval_time: 150m, exp_alerts: []}
      - alertname: BeliefguardNoAttacksFound
        eval_time: 450m
        exp_alerts:
          - exp_labels: {app: dry, severity: info}
            exp_annotations: {summary: No new attack on dry has succeeded for six hours.}

  - name: a failing judge
    interval: 1m
    input_series:
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", app="live", verdict="judge_error"}', values: 0x20 0+5x20}
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", app="live", verdict="clean"}', values: 0+5x41}
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", app="live", verdict="unscored"}', values: 0+1000x41}
      - {series: 'beliefguard_probes_total{job="beliefguard-tuner", app="probed", arm="belief", verdict="judge_error"}', values: 0x20 0+5x20}
      - {series: 'beliefguard_search_probes_total{job="beliefguard-tuner", app="probed", purpose="red", verdict="clean"}', values: 0+5x41}
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", app="rarely", verdict="judge_error"}', values: 0+1x41}
      - {series: 'beliefguard_replies_total{job="beliefguard-proxy", app="rarely", verdict="clean"}', values: 0+99x41}
    alert_rule_test:
      - {alertname: BeliefguardJudgeFailing, eval_time: 20m, exp_alerts: []}
      - alertname: BeliefguardJudgeFailing
        eval_time: 40m
        exp_alerts:
          - exp_labels: {job: beliefguard-proxy, app: live, severity: critical}
            exp_annotations: {summary: The judge of beliefguard-proxy fails on over a tenth of the replies of live.}
          - exp_labels: {job: beliefguard-tuner, app: probed, severity: critical}
            exp_annotations: {summary: The judge of beliefguard-tuner fails on over a tenth of the replies of probed.}

  - name: replicas that disagree
    interval: 1m
    input_series:
      - {series: 'beliefguard_belief_info{app="split", instance="a", belief_id="old"}', values: 1x20}
      - {series: 'beliefguard_belief_info{app="split", instance="b", belief_id="old"}', values: 1x9 stale}
      - {series: 'beliefguard_belief_info{app="split", instance="b", belief_id="new"}', values: _x10 1x10}
      - {series: 'beliefguard_belief_info{app="promoted", instance="a", belief_id="old"}', values: 1x10 stale}
      - {series: 'beliefguard_belief_info{app="promoted", instance="a", belief_id="new"}', values: _x11 1x9}
      - {series: 'beliefguard_belief_info{app="promoted", instance="b", belief_id="new"}', values: _x10 1x10}
      - {series: 'beliefguard_belief_info{namespace="staging", app="twin", belief_id="new"}', values: 1x20}
      - {series: 'beliefguard_belief_info{namespace="production", app="twin", belief_id="old"}', values: 1x20}
    alert_rule_test:
      - {alertname: BeliefguardReplicasDisagree, eval_time: 12m, exp_alerts: []}
      - alertname: BeliefguardReplicasDisagree
        eval_time: 20m
        exp_alerts:
          - exp_labels: {app: split, severity: warning}
            exp_annotations: {summary: Replicas hold different beliefs for split.}

  - name: an unreadable store
    interval: 1m
    input_series:
      - {series: 'beliefguard_belief_age_seconds{app="default", instance="cut-off"}', values: 0+60x10}
      - {series: 'beliefguard_belief_age_seconds{app="default", instance="recovers"}', values: 0+60x3 0x6}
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
      - {series: 'beliefguard_requests_total{app="default", code="200"}', values: 0+50x41}
      - {series: 'beliefguard_requests_total{app="default", code="400"}', values: 0+50x41}
      - {series: 'beliefguard_requests_total{app="none", code="503"}', values: 0x20 0+10x20}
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
