PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test lint

run: .venv/demo.installed
	@$(BIN)/eights run --or-demo

demo: .venv/demo.installed
	@$(BIN)/eights demo

test: .venv/dev.installed
	$(BIN)/python -m compileall -q bot cogs
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/%.installed: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[$*]'
	@touch $@
