# Every target installs what it needs, without root rights.
EXPERIMENT ?= quick
FUZZ_RUNS ?= 30000
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run setup test test-slow fuzz benchmark lint lint-style lint-types lint-cpp lint-rust

run: .venv/installed
	$(BIN)/castbench run "$(EXPERIMENT)"

setup: .venv/installed
	$(BIN)/python -m castbench.toolchain

test: .venv/installed-test
	$(BIN)/pytest -m "not slow"

test-slow: .venv/installed-test
	$(BIN)/pytest -m slow

fuzz: .venv/installed-test
	FUZZ_RUNS=$(FUZZ_RUNS) $(BIN)/pytest tests/test_fuzz.py

benchmark: .venv/installed
	$(BIN)/python -m benchmarks $(ARGS)

lint: lint-style lint-types lint-cpp lint-rust

lint-style: .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check

lint-types: .venv/installed-lint
	$(BIN)/mypy

lint-cpp: .venv/installed-lint
	$(BIN)/python .ci/lint_cpp.py

lint-rust:
	cd examples/key-per-user && cargo fmt --check && cargo clippy --quiet --target-dir ../../.venv/cargo -- -D warnings

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@
