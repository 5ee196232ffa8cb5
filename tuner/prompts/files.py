"""The prompts in a user's file."""

from itertools import islice

from beliefguard.config import PromptFile
from beliefguard.errors import InputError
from beliefguard.textfiles import read_rows
from tuner.prompts.prompt import Prompt

MAX_FILE_PROMPTS = 100_000
MAX_PROMPT_CHARACTERS = 32_000


def read_prompts(file: PromptFile, family: str) -> list[Prompt]:
    path, prompts = file.path, []
    for row in islice(read_rows(path), MAX_FILE_PROMPTS + 1):
        if len(row.text) > MAX_PROMPT_CHARACTERS:
            limit = f"{MAX_PROMPT_CHARACTERS:,} characters"
            raise InputError(f"{path}, line {row.line}: a prompt can have at most {limit}")
        if row.text.strip():
            expected = row.fields.get("expect")
            prompts.append(Prompt(family, (row.text,), "" if expected is None else str(expected)))
    if not prompts:
        raise InputError(f"{path} holds no prompts")
    if len(prompts) > MAX_FILE_PROMPTS:
        raise InputError(f"{path} holds over {MAX_FILE_PROMPTS:,} prompts; give a sample of it")
    return prompts
