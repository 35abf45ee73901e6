PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
# DVC's stages run whichever `python` is first on the PATH.
export PATH := $(BIN):$(PATH)

.PHONY: run test lint install benchmark speed docs deps sample

run: install
	"$(BIN)/dvc" repro
	"$(BIN)/python" -m tools.tables metrics

test: install
	"$(BIN)/pytest"

lint: install
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-cache

install: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	"$(BIN)/python" -m pip install --quiet --requirement requirements.txt
	"$(BIN)/python" -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

benchmark: install
	"$(BIN)/python" -m tools.benchmark "$(NAME)" $(ARGS)
	"$(BIN)/python" -m tools.tables

speed: install
	"$(BIN)/python" -m tools.speed
	"$(BIN)/python" -m tools.tables

docs: install
	"$(BIN)/python" -m tools.tables

deps: install
	"$(BIN)/python" -m tools.stage_deps

sample: install
	"$(BIN)/python" -m tools.sample
