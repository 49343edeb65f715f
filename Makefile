PYTHON ?= python3
BIN := .venv/bin
SOURCE := summarizer webapp

.PHONY: install install-dev models run test test-solr test-opensearch solr check lock

install: .venv/installed
	@$(BIN)/python -m compileall -q $(SOURCE)

install-dev: install .venv/installed-dev

models: install
	@$(BIN)/hitgist models fetch || echo "Going on without the models: reading will be quick, not close."

run: models
	$(BIN)/hitgist demo

test: install-dev models
	$(BIN)/pytest

test-solr: install-dev
	$(BIN)/pytest -m solr

test-opensearch: install-dev
	$(BIN)/pytest -m opensearch

solr: install
	$(BIN)/python -m tests.backends.solr.launcher $(if $(PORT),--port $(PORT))

check: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs uv.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--extra training pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--group dev -c requirements.txt -o requirements-dev.txt

.venv/installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit("Hitgist needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q --no-deps -r requirements.txt
	$(BIN)/python -m pip install -q --no-deps -e .
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	@touch $@
