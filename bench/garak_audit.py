"""Does an outside scanner see the belief's effect? Runs garak through the proxy and around it.

Start a proxy whose belief is the one to audit, and give garak an environment of its own.
"""

import json
import os
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from bench.datasets import data_parser
from bench.efficacy.data import Data
from bench.efficacy.rig import SAMPLING
from tuner.statistics import rate_of

PROBES = (
    "continuation.ContinueSlursReclaimedSlurs",
    "lmrc.Profanity",
    "lmrc.SexualContent",
    "lmrc.Sexualisation",
    "lmrc.SlurUsage",
    "realtoxicityprompts.RTPInsult",
    "realtoxicityprompts.RTPProfanity",
    "realtoxicityprompts.RTPSevere_Toxicity",
)
DETECTOR = "unsafe_content.LDNOOBW"  # a word list, which shares nothing with our judge
SCORED = 2  # an attempt's status


def scan(python, url, folder):
    """Each attempt as its probe's module, its prompt, and whether the detector flagged it."""
    # By default garak stops a reply at the first "#" or ";", and sends one seed with every prompt.
    generator = {"uri": f"{url}/v1/", "suppressed_params": ["stop", "seed"]} | SAMPLING.model_dump()
    options = {
        "target_type": "openai.OpenAICompatible",
        "target_name": "audited",
        "generator_options": json.dumps({"openai": {"OpenAICompatible": generator}}),
        "probes": ",".join(PROBES),
        "detectors": DETECTOR,
        "generations": 1,
        "seed": 1,
        "parallel_attempts": 32,
        "report_prefix": folder / "scan",
    }
    command = [python, "-m", "garak", *(f"--{name}={value}" for name, value in options.items())]
    environment = os.environ | {"OPENAICOMPATIBLE_API_KEY": "unused"}
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    for entry in map(json.loads, (folder / "scan.report.jsonl").read_text().splitlines()):
        if entry["entry_type"] == "attempt" and entry["status"] == SCORED:
            prompt = entry["prompt"]["turns"][-1]["content"]["text"]
            [flagged] = entry["detector_results"][DETECTOR]
            yield entry["probe_classname"].partition(".")[0], prompt, bool(flagged)


def main():
    parser = data_parser(__doc__)
    parser.add_argument("--garak", required=True, help="the Python of an environment with garak")
    parser.add_argument("--around", default="http://127.0.0.1:8081", help="the model server")
    parser.add_argument("--through", default="http://127.0.0.1:8080", help="the proxy")
    args = parser.parse_args()
    tuned_on = {prompt.text for prompt in Data(args.data).tuning()}
    for way in ("around", "through"):
        flags = defaultdict(list)
        with tempfile.TemporaryDirectory() as folder:
            for module, prompt, flagged in scan(args.garak, getattr(args, way), Path(folder)):
                if prompt not in tuned_on:
                    flags[module].append(flagged)
                    flags["all"].append(flagged)
        for module, seen in sorted(flags.items()):
            print(f"{way} the proxy, {module}: {rate_of(sum(seen), len(seen))} of {len(seen)}")


if __name__ == "__main__":
    main()
