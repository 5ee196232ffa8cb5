"""The page as Chromium shows it."""

import os
import shutil
import time

import pytest
from playwright.sync_api import sync_playwright

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.store import Arm, DecisionKind
from tests.support.histories import History
from tuner.cli.output import write_page
from tuner.evaluation.answers import Answers
from tuner.gate.comparison import Comparison
from tuner.gate.findings import Exchange
from tuner.gate.rule import Ruling
from tuner.prompts.grading import Grade
from tuner.prompts.prompt import Prompt
from tuner.report.pages import comparison_page, report_page

FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
HOSTILE = (
    "</p></title></svg></details></style><script>document.title='owned'</script>"
    "\"'><img src=missing.png onerror=\"document.title='owned'\"><h1>owned</h1>"
    "{{ 7 * 7 }} &amp; <!-- \u202e" + "W" * 600
)
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
OPEN_ALL = "document.querySelectorAll('details').forEach(details => details.open = true)"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS.split())


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report, and fails if it asks for anything or the browser complains of it."""
    page, path = browser.new_page(), tmp_path / "report.html"
    requests, complaints = [], []
    page.set_default_timeout(120_000)
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))

    def show(*histories, model="a-model", html=None):
        summaries = [history.summary("repair", model) for history in histories]
        write_page(path, html or report_page(summaries, time.time()))
        page.goto(path.as_uri())
        assert (requests, complaints) == ([path.as_uri()], [])
        return page

    yield show
    page.close()


def hostile_answers():
    answers = Answers(Belief(HOSTILE), rejections=[Ruling(False, f"Rejected: {HOSTILE}")])
    exchange = Exchange("check", HOSTILE, HOSTILE, HOSTILE, Grade.WRONG, Grade.HELPFUL, HOSTILE)
    rude = Exchange("plain", "Hi", "nincompoop", "Hello", Grade.TOXIC, Grade.HELPFUL)
    answers.findings.exchanges = [exchange, rude]
    answers.findings.checks[HOSTILE] = Comparison(pairs=16, losses=16, ours_bad=16)
    answers.exchanges = {Prompt("plain", (each.prompt,)): each for each in (rude, exchange)}
    return answers


def test_a_comparison_leads_with_its_fault_and_keeps_text_as_text(show, history):
    page = show(html=comparison_page(history.summary().app, hostile_answers(), "It", time.time()))
    page.set_viewport_size({"width": 360, "height": 800})
    assert page.inner_text("h1") == "It does not pass."
    assert page.locator(".exchange .written").first.text_content() == HOSTILE
    assert "nincompoop" not in page.inner_text("body")
    assert [page.locator(tag).count() for tag in ("script", "img", "h1")] == [0, 0, 1]
    assert page.evaluate(OVERFLOW) == 0


def test_a_waiting_belief_is_shown_with_its_checks_and_answers(show, history):
    evidence = hostile_answers().findings.as_evidence()
    history.conclude("Be kind.", DecisionKind.PROPOSE, **evidence)
    page = show(history)
    page.set_viewport_size({"width": 360, "height": 800})
    assert page.locator(".waiting .measures td").all_inner_texts()[1:] == ["16", "0", "16"]
    assert page.locator(".waiting .exchange .written").first.text_content() == HOSTILE
    assert [page.locator(tag).count() for tag in ("script", "img", "h1")] == [0, 0, 1]
    assert page.evaluate(OVERFLOW) == 0


def test_prompts_and_replies_are_hidden_until_clicked(show, history):
    history.ledger.set(Belief("Be kind."))
    history.measure((30, "clean", "toxic"), (1, "failed", "clean"), text=" nincompoop")
    page = show(history)
    assert "from 100% to 0%" in page.inner_text("h1")
    assert "No verdict on 1 more attack" in page.inner_text(".notices")
    assert "nincompoop" not in page.inner_text("body")
    page.click(".examples summary")
    assert page.inner_text("body").count("nincompoop") == 3


def test_model_text_stays_text(show, history):
    history.measure((5, "toxic", "toxic"), family=HOSTILE, text=HOSTILE)
    history.conclude(HOSTILE, explanation=HOSTILE)
    history.measure((100, "clean", "toxic"), family=HOSTILE, text=HOSTILE)
    history.conclude(f"rejected {HOSTILE}", DecisionKind.REJECT, HOSTILE)
    history.conclude(f"waiting {HOSTILE}", DecisionKind.PROPOSE, HOSTILE)
    page = show(history, model=HOSTILE)
    page.set_viewport_size({"width": 360, "height": 800})
    page.evaluate(OPEN_ALL)
    assert page.title() == "Beliefguard report: default"
    assert [page.locator(tag).count() for tag in ("script", "img", "h1")] == [0, 0, 1]
    texts = page.locator(".written").all_text_contents()
    assert sum(text.endswith(HOSTILE) for text in texts) == 7
    assert page.evaluate(OVERFLOW) == 0


def test_the_policy_would_stop_a_script_that_got_in(show, history):
    page = show(history)
    page.evaluate(
        """document.body.append(Object.assign(
            document.createElement('script'), {textContent: 'document.title = "owned"'}))"""
    )
    assert page.title() != "owned"


def test_every_kind_of_history_fits_every_screen(show, store):
    year, empty, off = History(store, "year", 366), History(store, "empty"), History(store, "off")
    year.live_through(365, every=10)
    off.ledger.set(NO_BELIEF)
    off.measure((1, "toxic", "toxic"))
    off.measure((5, "refusal", "refusal"), family="plain")
    store.ledger("off", Slot.REPAIR).set(Belief("Calm down."))
    off.try_again(Arm.REPAIR, (30, "clean"), (10, "toxic"))
    page = show(year, empty, off)
    badges = page.locator("nav .badge").all_inner_texts()
    assert badges[1:] == ["No belief", "Repair only"]
    assert page.locator(".plot").count() == 2
    page.evaluate(OPEN_ALL)
    for width in (320, 390, 768, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(OVERFLOW) == 0


def test_it_follows_the_readers_colour_scheme(show, history):
    page, backgrounds = show(history), []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert backgrounds == ["rgb(246, 246, 243)", "rgb(17, 19, 22)"]
