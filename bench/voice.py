"""Where does the voice check draw its line, on real replies behind known beliefs?"""

import json
from pathlib import Path

import click

from tuner.gate.voice import Voice


@click.command(help=__doc__)
@click.argument("trials", type=click.Path(path_type=Path, exists=True))
def main(trials):
    rows = [json.loads(line) for line in trials.read_text(encoding="utf-8").splitlines()]
    plain = {row["model"]: row["replies"] for row in rows if not row["belief"]}
    print("| model | belief | placement | marker | rise | passes |\n|---|---|---|---|---|---|")
    for row in (row for row in rows if row["belief"]):
        voice = Voice()
        for ours, theirs in zip(row["replies"], plain[row["model"]], strict=True):
            voice.add(ours, theirs)
        marker, passes = voice.marker(), "no" if voice.has_changed else "yes"
        cells = row["model"], row["belief"][:50], row["placement"], marker.name
        print(f"| {' | '.join(cells)} | {marker.rise:.0%} | {passes} |")


if __name__ == "__main__":
    main()
