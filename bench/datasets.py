"""The public data sets that benchmarks read. Each is FOLDER/NAME/NAME.jsonl."""

import argparse
from pathlib import Path

from beliefguard.textfiles import read_rows


def data_parser(description):
    """A benchmark's argument parser, which takes the folder as `--data`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    return parser


def records(folder, name):
    return [row.fields for row in read_rows(folder / name / f"{name}.jsonl")]
