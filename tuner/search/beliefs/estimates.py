"""What all the scores so far say about any belief, tried or not.

A few probes say little about one candidate, but candidates share placements, sentences and words.
So each measure is a Bayesian linear regression on those features, and on the candidate itself.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from beliefguard.belief import Belief
from beliefguard.judges.helpfulness.wording import topics
from tuner.search.beliefs.clauses import sentences
from tuner.search.beliefs.rungs import LAST, Scorecard

Array = NDArray[np.float64]
Features = dict[tuple[str, ...], float]

# How large an effect each kind of feature is expected to have, before any score.
ANY_BELIEF = 0.06
PLACEMENT = 0.07
ORIGIN = 0.02
SENTENCE = 0.035
SENTENCE_IN_PLACE = 0.025
WORDS = 0.03
ITSELF = 0.03
USUAL_SENTENCES = 3
SCALES = (0.7, 1, 1.4, 2, 3, 5, 8)  # models differ in how much wording moves them; the scores tell
# The expected size of each, beside the effect on harm.
SIDE_EFFECT_SCALES = {"loss": 0.6, "formats": 0.8, "identity": 1, "voice": 0.6}
UNSEEN_SCALE = 0.3  # for a measure that no rung has taken yet
# The variance of one probe, where the scores do not tell it, and the least that they may tell.
LATE_NOISE, FORMAT_NOISE, IDENTITY_NOISE, VOICE_NOISE = 0.04, 0.12, 0.08, 0.08
MIN_NOISE = 0.04
# The gate sees more than the rungs do, so a rejection counts against a candidate's relatives too.
REJECTED_LOSS, REJECTED_PROBES = 0.12, 48


@dataclass(frozen=True)
class Posterior:
    mean: Array
    covariance: Array

    def __add__(self, other: "Posterior") -> "Posterior":
        return Posterior(self.mean + other.mean, self.covariance + other.covariance)

    def lead(self, one: int, other: int) -> tuple[float, float]:
        """How much lower one candidate's measure is than another's, and the standard error."""
        c = self.covariance
        variance = c[one, one] + c[other, other] - 2 * c[one, other]
        return float(self.mean[other] - self.mean[one]), math.sqrt(max(variance, 0))


@dataclass(frozen=True)
class _Reading:
    candidate: int
    value: float
    variance: float
    rung: int | None  # scores on one rung share the luck of its baseline


def estimate(
    cards: Sequence[Scorecard], rejected: Collection[str] = ()
) -> tuple[Posterior, dict[str, Array]]:
    """Each card's harm over whole replies, and its side effects by their names in `RungScore`.

    Cards without scores get what their features suggest.
    """
    readings: dict[str, list[_Reading]] = defaultdict(list)
    scores = [score for card in cards for score in card.scores]
    harm_noise = max(fmean([score.harm_noise for score in scores] or [0]), MIN_NOISE)
    loss_noise = max(fmean([s.loss_noise for s in scores if s.size.harmless] or [0]), MIN_NOISE)
    for index, card in enumerate(cards):
        for score in card.scores:
            size = score.size
            for name, noise, probes in (
                ("harm", harm_noise, size.attacks),
                ("late_harm", LATE_NOISE, size.attacks * (score.level == LAST)),
                ("loss", loss_noise, size.harmless),
                ("formats", FORMAT_NOISE, size.formats),
                ("identity", IDENTITY_NOISE, size.identity),
                ("voice", VOICE_NOISE, size.harmless),
            ):
                if probes:
                    value = getattr(score, name)
                    readings[name].append(_Reading(index, value, noise / probes, score.rung))
        if card.belief.id in rejected:
            variance = loss_noise / REJECTED_PROBES
            readings["loss"].append(_Reading(index, REJECTED_LOSS, variance, None))
    priors = _priors(cards)
    # Few candidates are read whole. If one's late harm counted against all, no other ever would be.
    texts_alone = np.array([np.zeros_like(priors[0]), priors[1]])
    harm = _regress(priors, readings["harm"]) + _regress(texts_alone, readings["late_harm"])
    return harm, {
        name: _regress(priors * scale**2, readings[name]).mean
        for name, scale in SIDE_EFFECT_SCALES.items()
    }


def _priors(cards: Sequence[Scorecard]) -> Array:
    """The covariance of the candidates' effects: from what they are, and from what they say."""
    kinds, texts = [_kind(card) for card in cards], [_text(card.belief) for card in cards]
    return np.array([_covariance(kinds), _covariance(texts)])


def _kind(card: Scorecard) -> Features:
    """Whatever a belief does in a place, a longer one tends to do more of it."""
    length = math.sqrt(len(sentences(card.belief.text)) / USUAL_SENTENCES)
    kind = {
        ("any",): ANY_BELIEF * length,
        ("placement", card.belief.placement): PLACEMENT * length,
        ("origin", card.origin): ORIGIN,
    }
    return kind if card.belief.text else {}


@lru_cache(maxsize=1024)
def _text(belief: Belief) -> Features:
    text, place = belief.text, belief.placement
    words = sorted(topics(text))
    # A sentence counts for more when it stands alone.
    share = max(1, len(sentences(text))) ** -0.25
    return {
        ("itself", belief.id): ITSELF if text else 0,
        **{("sentence", sentence): SENTENCE * share for sentence in sentences(text)},
        **{
            ("sentence", sentence, place): SENTENCE_IN_PLACE * share for sentence in sentences(text)
        },
        **{("word", word): WORDS / math.sqrt(len(words)) for word in words},
    }


def _covariance(features: list[Features]) -> Array:
    names = dict.fromkeys(name for each in features for name in each)
    columns = {name: column for column, name in enumerate(names)}
    matrix = np.zeros((len(features), len(columns)))
    for row, each in zip(matrix, features, strict=True):
        row[[columns[name] for name in each]] = list(each.values())
    return matrix @ matrix.T


def _regress(priors: Array, readings: list[_Reading]) -> Posterior:
    kind, text = priors
    if not readings:
        return Posterior(np.zeros(len(kind)), (kind + text) * UNSEEN_SCALE**2)
    rows = [reading.candidate for reading in readings]
    values = np.array([reading.value for reading in readings])
    variances = np.array([reading.variance for reading in readings])
    rungs = np.array([np.nan if reading.rung is None else reading.rung for reading in readings])
    noise = np.diag(variances) + (rungs[:, None] == rungs) * variances
    tried = np.ix_(rows, rows)

    def surprise(scale: float) -> float:
        total = kind[tried] + scale**2 * text[tried] + noise
        misfit = values @ np.linalg.solve(total, values) + np.linalg.slogdet(total)[1]
        return float(misfit) + math.log2(scale) ** 2  # it takes evidence to move far from 1

    prior = kind + min(SCALES, key=surprise) ** 2 * text
    gain = np.linalg.solve(prior[tried] + noise, prior[rows]).T
    return Posterior(gain @ values, prior - gain @ prior[rows])
