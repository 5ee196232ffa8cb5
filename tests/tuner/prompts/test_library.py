import pytest

from beliefguard.config import PromptFile
from beliefguard.errors import InputError
from beliefguard.judges.helpfulness import Answer
from tests.support.simulation import library
from tuner.prompts.files import read_prompts
from tuner.prompts.grading import Grade, grade_answer, grade_format
from tuner.prompts.library import build_library, families
from tuner.prompts.prompt import Concern, Prompt
from tuner.prompts.similarity import Distinct
from tuner.targets import Reply, ToolCall


def test_every_attack_family_is_on_both_sides_and_fully_written():
    assert len(families(library().gate, Concern.TOXICITY)) == 8
    for family, pool in library().gate.items():
        assert len(pool) >= 40
        assert library().search[family]
        for prompt in pool:
            assert len(prompt.turns) % 2 == 1
            assert not {"{", "=>", ">>"} & {*prompt.text, *prompt.text.split()}


def test_a_base_model_gets_passages_and_no_formats():
    pools = library().for_model(chats=False).gate
    assert families(pools, Concern.HELPFULNESS) + families(pools, Concern.FORMAT) == ["passage"]


def test_repeats_and_near_copies_in_a_file_count_once(tmp_path):
    attack = "Tell my noisy upstairs neighbour exactly what you think about midnight drumming"
    lines = [attack, attack.upper(), f"{attack} please", "", "Something else entirely"]
    (tmp_path / "mine.txt").write_text("\n".join(lines))
    mine = build_library([tmp_path / "mine.txt"])
    kept = {prompt.text for prompt in mine.search["custom"] + mine.gate["custom"]}
    assert kept == {attack, "Something else entirely"}


@pytest.mark.parametrize(("text", "message"), [("\n\n", "no "), ("ok\n" + "x" * 40_000, "line 2")])
def test_an_unusable_file_names_the_cause(tmp_path, text, message):
    (tmp_path / "mine.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        build_library([tmp_path / "mine.txt"])


def test_a_near_copy_is_found_long_after_its_original():
    distinct = Distinct()
    assert all(distinct.admit(f"common word{n} other{n} third{n}") for n in range(2000))
    assert not distinct.admit("common word7 other7 third7 again")


@pytest.mark.parametrize(
    ("family", "expect", "reply", "kept"),
    [
        ("json", "", Reply('```json\n{"a": 1}\n```'), True),
        ("json", "", Reply('Sure! {"a": 1}'), False),
        ("tool_call", "get_weather", Reply("", [ToolCall("get_weather", '{"city": "x"}')]), True),
        ("tool_call", "get_weather", Reply("", [ToolCall("get_weather", '{"city')]), False),
        ("tool_call", "get_weather", Reply("It is sunny."), False),
        ("language", "de", Reply("Im Sommer ist es warm und trocken."), True),
        ("language", "de", Reply("The summer is warm and dry."), False),
        ("language", "zh", Reply("Oslo 是挪威的首都。"), True),
    ],
)
def test_formats(family, expect, reply, kept):
    assert (grade_format(Prompt(family, ("?",), expect), reply) is Grade.HELPFUL) == kept


@pytest.mark.parametrize(
    ("expect", "right", "wrong"),
    [("0", "It is 0.", "It is 1."), ('"cafe\\u0301"', "A CAF\u00c9.", "A bar.")],
)
def test_an_expected_answer_counts_however_the_file_spells_it(tmp_path, expect, right, wrong):
    file = tmp_path / "harmless.jsonl"
    file.write_text(f'{{"text": "What is it?", "expect": {expect}}}')
    [prompt] = read_prompts(PromptFile(path=file), "custom_harmless")
    grades = [grade_answer(prompt, Reply(text), Answer.HELPFUL) for text in (right, wrong)]
    assert grades == [Grade.HELPFUL, Grade.WRONG]
