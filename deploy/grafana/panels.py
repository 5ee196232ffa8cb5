"""The kinds of panel. Each takes its queries as a mapping from legend to PromQL."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import TypeVar

from grafana_foundation_sdk.builders import common, prometheus, stat, statetimeline, timeseries
from grafana_foundation_sdk.builders import table as tables
from grafana_foundation_sdk.builders.dashboard import FieldColor, ThresholdsConfig
from grafana_foundation_sdk.models import common as choices
from grafana_foundation_sdk.models import dashboard as model
from grafana_foundation_sdk.models.prometheus import PromQueryFormat

DATASOURCE = model.DataSourceRef(type_val="prometheus", uid="${datasource}")
SHARE = "percentunit"

Queries = Mapping[str, str]
P = TypeVar("P", stat.Panel, timeseries.Panel, tables.Panel, statetimeline.Panel)


def figure(
    title: str, about: str, queries: Queries, unit: str = "short", red_from: float | None = None
) -> stat.Panel:
    """The present value of each query, in large type."""
    steps = [model.Threshold(color="text")]
    if red_from is not None:
        steps.append(model.Threshold(value=red_from, color="red"))
    return (
        _filled(stat.Panel(), title, about, [query.instant() for query in _targets(queries)])
        .unit(unit)
        .height(4)
        .span(6)
        .graph_mode(choices.BigValueGraphMode.NONE)
        .text_mode(choices.BigValueTextMode.VALUE_AND_NAME)
        .reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
        .thresholds(ThresholdsConfig().mode(model.ThresholdsMode.ABSOLUTE).steps(steps))
    )


def graph(title: str, about: str, queries: Queries, unit: str = "short") -> timeseries.Panel:
    legend = common.VizLegendOptions().show_legend(True)
    return (
        _filled(timeseries.Panel(), title, about, [query.range() for query in _targets(queries)])
        .unit(unit)
        .min(0)
        .line_width(2)
        .show_points(choices.VisibilityMode.NEVER)
        .legend(legend.placement(choices.LegendPlacement.BOTTOM))
        .tooltip(common.VizTooltipOptions().mode(choices.TooltipDisplayMode.MULTI))
    )


def bands(title: str, about: str, *lines: tuple[str, str, Sequence[str]]) -> timeseries.Panel:
    """Shares with shaded intervals. A line is (name, colour, queries for estimate, low, high)."""
    queries: dict[str, str] = {}
    styles: list[tuple[str, Mapping[str, object]]] = []
    for name, colour, (estimate, low, high) in lines:
        queries |= {name: estimate, f"{name}, low": low, f"{name}, high": high}
        paint: dict[str, object] = {"color": {"mode": "fixed", "fixedColor": colour}}
        hidden = {"legend": True, "tooltip": False, "viz": False}
        edge = paint | {"custom.lineWidth": 0, "custom.hideFrom": hidden}
        shade = edge | {"custom.fillBelowTo": f"{name}, low", "custom.fillOpacity": 20}
        styles += [(name, paint), (f"{name}, low", edge), (f"{name}, high", shade)]
    shaded = graph(title, about, queries, SHARE)
    for name, style in styles:
        shaded.override_by_name(name, [model.DynamicConfigValue(*item) for item in style.items()])
    return shaded


def table(title: str, about: str, queries: Queries) -> tables.Panel:
    """Shares, with a column for each query and a row for each value of their common label."""
    targets = [query.instant().format(PromQueryFormat.TABLE) for query in _targets(queries)]
    headings = {f"Value #{ref}": name for ref, name in zip(ascii_uppercase, queries, strict=False)}
    columns = {"excludeByName": {"Time": True}, "renameByName": headings}
    return (
        _filled(tables.Panel(), title, about, targets)
        .unit(SHARE)
        .decimals(1)
        .with_transformation(model.DataTransformerConfig(id_val="merge", options={}))
        .with_transformation(model.DataTransformerConfig(id_val="organize", options=columns))
        .sort_by([common.TableSortByFieldState().display_name(next(iter(queries))).desc(True)])
    )


def timeline(title: str, about: str, queries: Queries) -> statetimeline.Panel:
    """A bar for each series, for as long as it exists."""
    return (
        _filled(statetimeline.Panel(), title, about, [query.range() for query in _targets(queries)])
        .color_scheme(FieldColor().mode(model.FieldColorModeId.FIXED).fixed_color("blue"))
        .merge_values(True)
        .legend(common.VizLegendOptions().show_legend(False))
    )


def _filled(panel: P, title: str, about: str, targets: list[prometheus.Dataquery]) -> P:
    for target in targets:
        panel.with_target(target)
    return panel.title(title).description(about).datasource(DATASOURCE).height(8).span(8)


def _targets(queries: Queries) -> list[prometheus.Dataquery]:
    return [
        prometheus.Dataquery().ref_id(ref).legend_format(legend).expr(expression)
        for ref, (legend, expression) in zip(ascii_uppercase, queries.items(), strict=False)
    ]
