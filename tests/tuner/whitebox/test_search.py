from itertools import islice

import pytest
import torch

from tuner.whitebox.search.beam import beam_search
from tuner.whitebox.search.first_order import (
    deletion_estimates,
    flip_estimates,
    insertion_estimates,
)
from tuner.whitebox.search.racing import race


@pytest.mark.parametrize("seed", range(10))
def test_estimates_are_exact_for_a_linear_loss(seed):
    torch.manual_seed(seed)
    table, weights, text = torch.randn(4, 3), torch.randn(7, 3), torch.randint(4, (7,)).tolist()
    symbols = torch.tensor(text)
    flips = flip_estimates(weights, table[symbols], table)

    def change(edited):
        return float((weights * (table[edited] - table[text])).sum())

    def norm(edited, place, certain):
        moved = sum(old != new for old, new in zip(text[place:], edited[place:], strict=True))
        return (2 * max(moved + certain, 1)) ** 0.5

    for at in range(len(text)):
        deleted = text[:at] + text[at + 1 :] + text[-1:]
        expected = change(deleted) / norm(deleted, at, 0)
        assert deletion_estimates(flips, symbols)[at] == pytest.approx(expected, abs=1e-4)
        for new in range(len(table)):
            flipped, inserted = [*text[:at], new, *text[at + 1 :]], [*text[:at], new, *text[at:-1]]
            assert flips[at, new] == pytest.approx(change(flipped), abs=1e-4)
            expected = change(inserted) / norm(inserted, at + 1, 1)
            assert insertion_estimates(flips, symbols)[at, new] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("width", "best"), [(1, "aa"), (2, "bb")])
def test_a_wider_beam_escapes_a_greedy_trap(width, best):
    losses = {"a": 1, "b": 2, "aa": 1, "ab": 3, "ba": 3, "bb": 0}
    beams = beam_search(
        "",
        lambda beam: [state + step for state in beam if len(state) < 2 for step in "ab"],
        lambda states: {state: losses[state] for state in states},
        width,
    )
    *_, last = islice(beams, 10)
    assert (next(iter(last)), len(last)) == (best, width)


def run_race(table, par, places):
    cells = []

    def losses(running, rung):
        cells.append(table[running, rung].numel())
        return table[running, rung]

    return race(losses, len(table), par, places), sum(cells)


@pytest.mark.parametrize("seed", range(10))
def test_a_race_finds_a_clear_winner_for_a_tenth_of_the_work(seed):
    torch.manual_seed(seed)
    hardness = 10 * torch.rand(64)
    table = hardness + torch.rand(100, 1) + 0.3 * torch.randn(100, 64)
    table[37] -= 2
    rows, cells = run_race(table, hardness, 1)
    assert list(rows) == [37]
    assert torch.equal(rows[37], table[37])
    assert cells < table.numel() / 10


def test_a_race_is_called_off_when_all_are_behind():
    assert run_race(torch.ones(9, 64), torch.zeros(64), 1) == ({}, 9 + 3 * 2)


@pytest.mark.parametrize("examples", [1, 2, 5])
def test_a_race_on_few_examples_returns_whole_rows(examples):
    table = torch.arange(4.0)[:, None].repeat(1, examples)
    rows, _ = run_race(table, torch.full((examples,), 9.0), 2)
    assert {index: row.tolist() for index, row in rows.items()} == {
        0: [0] * examples,
        1: [1] * examples,
    }
