PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: deck check lint test

deck: $(VENV)/.installed
	$(BIN)/cranium-cards print --deck party.yaml

check: lint test

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

test: $(VENV)/.installed-dev
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 $(TESTS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet $(PIP_FLAGS) --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet $(PIP_FLAGS) --editable ".[dev,meaning]"
	touch $@
