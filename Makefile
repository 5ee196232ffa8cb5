PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock --editable

.PHONY: run test test-slow lint lock

run: .venv/.local
	@exec $(BIN)/beliefguard up

test: .venv/.dev
	$(BIN)/python -m pytest -m 'not (slow or real_model)' -n auto --maxprocesses 8 --dist loadfile

# One at a time, as each keeps several processes busy.
test-slow: .venv/.dev
	$(BIN)/python -m pytest -m 'slow or real_model'

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Locks what .venv holds now. Torch's build and its GPU libraries are left for pip to choose.
lock:
	$(BIN)/python -m pip freeze --exclude-editable | grep -Ev '^(nvidia-|cuda-|triton)' \
		| sed 's/+.*//' > requirements.lock

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.local: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing into .venv; the first time, this takes a few minutes."
	$(INSTALL) '.[local]'
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) '.[local,dev]'
	@touch $@ .venv/.local
