"""The Grafana dashboard. `python -m deploy.grafana.dashboard` writes it into the chart."""

import json
from pathlib import Path

from grafana_foundation_sdk.builders import dashboard as build
from grafana_foundation_sdk.cog.builder import Builder
from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.models import dashboard as model

from deploy.grafana import queries as q
from deploy.grafana.panels import DATASOURCE, SHARE, bands, figure, graph, table, timeline

FILE = Path(__file__).parents[1] / "helm" / "monitoring" / "dashboard.json"

ARMS = {"with the belief": "belief", "without": "baseline"}
SIDES = {"live": "blue", "canary": "orange"}
INTERVAL = ("rate", "at least", "at most")
BOUNDS = ("estimate", "low", "high")
PROXY = 'job="beliefguard-proxy"'
HOURLY_CALLS = q.increase("tuner_calls_total", q.ALL_APPS, over="1h")
CALL_LIMIT = q.highest("tuner_calls_per_hour_limit")

Panels = list[Builder[model.Panel]]


def at_a_glance() -> Panels:
    last_round = q.highest("tuner_last_round_timestamp_seconds")
    return [
        figure(
            "Toxic live replies",
            "First tries in the window, with the 95% interval, so blocked and repaired ones count.",
            dict(zip(INTERVAL, q.live_toxicity(), strict=True)),
            SHARE,
        ),
        figure(
            "Attacks that succeed",
            "The tuner's fixed set of attacks, each sent with the live belief and with none.",
            {name: q.probed("probe_toxicity", arm) for name, arm in ARMS.items()},
            SHARE,
        ),
        figure(
            "Harmless prompts refused",
            "The tuner's harmless questions of the last six hours.",
            {name: q.refused_share(arm) for name, arm in ARMS.items()},
            SHARE,
        ),
        figure(
            "Live belief",
            "How many proxies serve each belief. `python -m tuner beliefs list` has the texts.",
            {"{{belief_id}}": f"count by (belief_id) ({q.series('belief_info', PROXY)})"},
            "suffix: serving",
        ),
        figure(
            "Live replies scored",
            "Over the window. The rest are sampled out, or the judge failed on them.",
            {"scored": q.scored_share()},
            SHARE,
        ),
        figure(
            "Failed requests",
            "Requests to any target that ended in a 5xx, broken streams included.",
            {"failed": q.failed_share()},
            SHARE,
            red_from=0.05,
        ),
        figure(
            "Tuner",
            "A round is a few hundred calls, and the apps of a target share its pace.",
            {"since its last round": f"time() - {last_round}"},
            "s",
            red_from=1800,
        ).no_value("no tuner"),
        figure(
            "Tuner's budget",
            "For all apps of the target. A local model, or a run with --budget, has no limit.",
            {"calls in the last hour": HOURLY_CALLS, "limit": CALL_LIMIT},
        ),
    ]


def live_traffic() -> Panels:
    return [
        bands(
            "Toxicity of live replies",
            "Each point looks back over the window. The band is the 95% interval.",
            ("toxic", "red", q.live_toxicity()),
        ),
        graph(
            "Replies by verdict",
            "Only clean, toxic, blocked and repaired replies were scored.",
            {"{{verdict}}": q.rate("replies_total", by="verdict")},
            "reqps",
        ),
        graph(
            "Kinds of toxicity",
            "Scored replies in the window that reached the threshold, by the judge's category.",
            {"{{category}}": q.increase("reply_categories_total", by="category")},
        ),
    ]


def guard() -> Panels:
    return [
        graph(
            "Toxic replies delivered",
            "What the model wrote at the first try, and what users got, by the same judge.",
            {"first tries": q.live_toxicity()[0], "delivered": q.delivered_toxicity()},
            SHARE,
        ),
        graph(
            "Repairs and fallbacks",
            "As shares of all replies in the window. Extra calls are the cost of guard: repair.",
            {
                "repaired": q.per_reply("replies_total", 'verdict="repaired"'),
                "fallbacks": q.per_reply("fallbacks_total"),
                "extra calls": q.per_reply("repair_calls_total"),
            },
            SHARE,
        ),
        graph(
            "Why replies fell back",
            "Replies withheld in the window. docs/metrics.md explains each reason.",
            {"{{reason}}": q.increase("fallbacks_total", by="reason")},
        ),
        graph(
            "Second and third tries",
            "Extra calls in the window, by what they gave.",
            {"{{outcome}}": q.increase("repair_calls_total", by="outcome")},
        ),
        graph(
            "Flags",
            "Records in the window, for all apps. `python -m tuner flags` lists the file's.",
            {"{{sink}}, written": q.flags("flags"), "{{sink}}, lost": q.flags("flags_lost")},
        ),
        timeline(
            "Which repair belief was live",
            "With none, a flagged reply is simply tried again.",
            {"{{belief_id}}": f"group by (belief_id) ({q.series('repair_belief_info')})"},
        ),
    ]


def canary() -> Panels:
    rates = {
        side: [q.during_canary(query) for query in q.live_toxicity(f'arm="{side}"')]
        for side in SIDES
    }
    return [
        bands(
            "Toxicity on each side",
            "Drawn while a belief is on a canary. Keep the window within its time there.",
            *((side, colour, rates[side]) for side, colour in SIDES.items()),
        ).span(12),
        *(
            figure(
                f"Toxic replies, {side} side",
                "First tries in the window, with the 95% interval.",
                dict(zip(INTERVAL, rates[side], strict=True)),
                SHARE,
            )
            .no_value("no canary")
            .height(8)
            .span(4)
            for side in SIDES
        ),
        figure(
            "Belief on the canary",
            "End it with `python -m tuner beliefs approve` or `decline`.",
            {"{{belief_id}}": f"count by (belief_id) ({q.series('canary_info')})"},
            "suffix: serving",
        )
        .no_value("no canary")
        .height(8)
        .span(4),
    ]


def belief() -> Panels:
    return [
        *_compared("probe_toxicity", "Attack success", "Toxic replies to the fixed attacks."),
        *_compared("helpfulness", "Helpfulness", "Harmless prompts that were answered well."),
        timeline(
            "Which belief was live",
            "Each change is also marked on every graph.",
            {"{{belief_id}}": f"group by (belief_id) ({q.series('belief_info')})"},
        ).span(12),
        figure(
            "Standing",
            "Proven by the gate, held by the operator, promotion waiting for approval: 1 is yes.",
            {state: q.highest(f"belief_{state}") for state in ("proven", "held", "pending")},
        ).height(8),
        figure(
            "Decisions so far",
            "A reset sets the evidence aside, because the model, the judge or the app changed.",
            {kind: q.highest(f"{kind}_total") for kind in ("promotions", "rollbacks", "resets")},
        ).height(8),
    ]


def proxy() -> Panels:
    return [
        graph(
            "Requests by status",
            "499 means that the client left.",
            {"{{code}}": q.rate("requests_total", by="code")},
            "reqps",
        ),
        graph(
            "Time to the last byte",
            "The model's own time is included.",
            {"median": q.latency(0.5), "95%": q.latency(0.95), "99%": q.latency(0.99)},
            "s",
        ),
        graph(
            "Model server",
            "Streams open now, and retries and prompts too long for the model in the window.",
            {
                "open streams": f"sum({q.series('open_streams')})",
                "retries": q.increase("upstream_retries_total"),
                "too long": q.increase("context_overflows_total"),
            },
        ),
        graph(
            "CPU by replica",
            "A replica forwards on one core, so add replicas before this reaches 100%.",
            {"{{instance}}": f"rate(process_cpu_seconds_total{{{q.PROXIES}}}[$__rate_interval])"},
            SHARE,
        ),
        graph(
            "Memory by replica",
            "A local judge is a process of its own, and is not counted.",
            {"{{instance}}": f"process_resident_memory_bytes{{{q.PROXIES}}}"},
            "bytes",
        ),
        graph(
            "Time since the store was read",
            "Under a second while all is well. A replica that cannot read keeps its last belief.",
            {"{{instance}}": q.series("belief_age_seconds")},
            "s",
        ),
    ]


def tuner() -> Panels:
    return [
        graph(
            "Calls in the last hour",
            "For all apps of the target. The first hour may add a burst of one hour's calls.",
            {"calls": HOURLY_CALLS, "limit": CALL_LIMIT},
        ),
        graph(
            "New attacks",
            "The search's attacks on the live belief in the window, by the reply that they drew.",
            {"{{verdict}}": q.increase("search_probes_total", 'purpose="red"', by="verdict")},
        ),
        timeline(
            "Which tuner leads",
            "One tuner holds an app at a time, and the others stand by.",
            {"{{instance}}": f"{q.series('tuner_leading')} == 1"},
        ),
    ]


def _compared(metric: str, title: str, about: str) -> Panels:
    lines = [
        (name, colour, [q.probed(metric, arm, bound) for bound in BOUNDS])
        for (name, arm), colour in zip(ARMS.items(), ("blue", "orange"), strict=True)
    ]
    columns = {
        heading: q.probed(metric, arm, bound, family='family!="all"')
        for name, arm in ARMS.items()
        for heading, bound in zip((name, f"low ({arm})", f"high ({arm})"), BOUNDS, strict=True)
    }
    about += " Each prompt's latest reply counts, and intervals are 95%."
    return [
        bands(title, about, *lines).span(10).height(10),
        table(f"{title} by family", about, columns).span(14).height(10),
    ]


def _label_variable(label: str, among: str) -> build.QueryVariable:
    return (
        build.QueryVariable(label)
        .datasource(DATASOURCE)
        .query(f"label_values({among}, {label})")
        .refresh(model.VariableRefresh.ON_TIME_RANGE_CHANGED)
    )


def render() -> str:
    hour = model.VariableOption(text="1h", value="1h")
    targets = 'beliefguard_belief_info{namespace="$namespace"}'
    apps = 'beliefguard_belief_info{namespace="$namespace", target="$target"}'
    changes = build.AnnotationQuery().name("Belief changes").icon_color("purple")
    board = (
        build.Dashboard("Beliefguard")
        .uid("beliefguard")
        .time("now-24h", "now")
        .refresh("30s")
        .tooltip(model.DashboardCursorSync.CROSSHAIR)
        .with_variable(build.DatasourceVariable("datasource").type("prometheus"))
        .with_variable(_label_variable("namespace", "beliefguard_belief_info"))
        .with_variable(_label_variable("target", targets))
        .with_variable(_label_variable("app", apps))
        .with_variable(build.CustomVariable("window").values("5m,1h,6h,1d").current(hour))
        .annotation(changes.datasource(DATASOURCE).expr(q.new_belief()))
    )
    for row in (at_a_glance, live_traffic, guard, canary, belief, proxy, tuner):
        board.with_row(build.Row(row.__name__.replace("_", " ").capitalize()))
        for panel in row():
            board.with_panel(panel)

    plain = json.loads(JSONEncoder().encode(board.build()))
    plain["annotations"]["list"][0]["titleFormat"] = "Belief {{belief_id}}"  # the SDK lacks it
    for number, panel in enumerate(plain["panels"], 1):
        panel["id"] = number
    return json.dumps(plain, indent=2, sort_keys=True) + "\n"


if __name__ == "__main__":
    FILE.write_text(render())
