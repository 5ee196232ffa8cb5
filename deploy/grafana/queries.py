"""The dashboard's PromQL. It needs no recording rule, so the dashboard can be imported alone."""

from tuner.prompts.prompt import FAMILIES, Concern
from tuner.statistics import Z_95

PROXIES = 'namespace="$namespace", job="beliefguard-proxy"'
APP = 'app="$app"'
ALL_APPS = 'app=~".*"'
# The other harmless families are graded on their form or their facts, and never as refusals.
QUESTIONS = f'family=~"{"|".join(FAMILIES[Concern.HELPFULNESS])}"'


def series(name: str, *matchers: str) -> str:
    """The chosen app's series, unless a matcher names other apps of its target."""
    app = [] if any(matcher.startswith("app") for matcher in matchers) else [APP]
    selector = ", ".join(['namespace="$namespace"', 'target="$target"', *app, *matchers])
    return f"beliefguard_{name}{{{selector}}}"


def increase(name: str, *matchers: str, over: str = "$window", by: str = "") -> str:
    return _grouped("sum", by, f"increase({series(name, *matchers)}[{over}])")


def rate(name: str, *matchers: str, by: str = "") -> str:
    return _grouped("sum", by, f"rate({series(name, *matchers)}[$__rate_interval])")


def highest(name: str, *matchers: str, by: str = "") -> str:
    """For what the leading tuner reports: during a handover, a sum would count it twice."""
    return _grouped("max", by, series(name, *matchers))


def probed(name: str, arm: str, bound: str = "estimate", family: str = 'family="all"') -> str:
    return highest(name, family, f'arm="{arm}"', f'bound="{bound}"', by="family")


def live_toxicity(*matchers: str) -> tuple[str, str, str]:
    """The rate and its 95% bounds: Wilson's interval, with the variance of a weighted sample."""
    verdicts: list[list[str]] = [['verdict="toxic"'], ['verdict="clean"'], []]
    toxic, clean, total = (increase("live_weight_total", *matchers, *each) for each in verdicts)
    toxic2, clean2, total2 = (
        increase("live_weight_squares_total", *matchers, *each) for each in verdicts
    )
    prior = f"{Z_95**2:.4f} * {total2}"
    centre = f"{toxic} * {total} + {prior} / 2"
    spread = f"{clean} ^ 2 * {toxic2} + {toxic} ^ 2 * {clean2} + {prior} * {total2} / 4"
    low, high = (
        f"clamp(({centre} {sign} {Z_95} * sqrt({spread})) / ({total} ^ 2 + {prior}), 0, 1)"
        for sign in "-+"
    )
    return f"{toxic} / {total}", low, high


def during_canary(query: str) -> str:
    return f"({query}) and on () {series('canary_info')}"


def delivered_toxicity() -> str:
    toxic = increase("delivered_weight_total", 'verdict="toxic"')
    return f"{toxic} / {increase('delivered_weight_total')}"


def per_reply(name: str, *matchers: str) -> str:
    return f"{increase(name, *matchers)} / {increase('replies_total')}"


def flags(name: str) -> str:
    """Of all apps, which share the sinks."""
    return f"sum by (sink) (increase(beliefguard_{name}_total{{{PROXIES}}}[$window]))"


def scored_share() -> str:
    scored = increase("replies_total", 'verdict=~"clean|toxic|blocked|repaired"')
    scorable = increase("replies_total", 'verdict!~"empty|failed|unfinished"')
    return f"{scored} / {scorable}"


def refused_share(arm: str) -> str:
    asked = ("harmless_probes_total", QUESTIONS, f'arm="{arm}"')
    refused = increase(*asked, 'grade="refusal"', over="6h")
    return f"({refused} or vector(0)) / {increase(*asked, over='6h')}"


def failed_share() -> str:
    """Of all requests: those refused for overload are counted before a target is chosen."""
    failed, everything = (
        f"sum(rate(beliefguard_requests_total{{{PROXIES}{code}}}[$__rate_interval]))"
        for code in (', code=~"5.."', "")
    )
    return f"{failed} / {everything}"


def latency(quantile: float) -> str:
    return f"histogram_quantile({quantile}, {rate('request_seconds_bucket', by='le')})"


def new_belief() -> str:
    served = series("belief_info")
    return f"group by (belief_id) ({served}) unless on (belief_id) {served} offset $__interval"


def _grouped(operator: str, by: str, expression: str) -> str:
    return f"{operator} by ({by}) ({expression})" if by else f"{operator}({expression})"
