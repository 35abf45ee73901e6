PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
# DVC's stages run whichever `python` is first on the PATH.
export PATH := $(BIN):$(PATH)

.PHONY: run test lint install fairseq benchmark seeds speed scale filtering cluster approval flags check_benchmark comparison picture ready_scores docs sample

run: install
	"$(BIN)/dvc" repro
	"$(BIN)/python" -m tools.tables metrics

test: fairseq
	OMP_NUM_THREADS=1 "$(BIN)/pytest" --numprocesses auto --maxprocesses 4 --dist worksteal --durations 20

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

# Without a compiler this says so, and make carries on.
fairseq: install
	-"$(BIN)/mtproof" fairseq install

benchmark: install
	"$(BIN)/python" -m tools.benchmark "$(NAME)" $(ARGS)
	"$(BIN)/python" -m tools.tables

seeds: install
	"$(BIN)/python" -m tools.benchmark "$(NAME)" pretrain@transformer evaluate_linear@linear
	"$(BIN)/python" -m tools.seeds "$(NAME)" $(ARGS)
	"$(BIN)/python" -m tools.tables

speed scale: fairseq
	"$(BIN)/python" -m tools.$@ $(NAME)
	"$(BIN)/python" -m tools.tables

filtering approval comparison cluster: install
	"$(BIN)/python" -m tools.$@ $(ARGS)
	"$(BIN)/python" -m tools.tables

flags: install
	"$(BIN)/python" -m tools.flag_rates $(NAME)
	"$(BIN)/python" -m tools.tables

check_benchmark: install
	"$(BIN)/python" -m tools.check_benchmark $(NAME)
	"$(BIN)/python" -m tools.tables

picture: install
	"$(BIN)/python" -m tools.review_picture $(ARGS)

ready_scores: install
	"$(BIN)/python" -m tools.ready_scores $(ARGS)
	OMP_NUM_THREADS=1 "$(BIN)/python" -m tools.ready_speed
	"$(BIN)/python" -m tools.tables

docs: install
	"$(BIN)/python" -m tools.tables
	"$(BIN)/python" -m tools.tagger_plot

sample: install
	"$(BIN)/python" -m tools.sample
