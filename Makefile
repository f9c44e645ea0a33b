# Each target first installs what it needs into .venv, at the versions in requirements.lock.
# ARGS goes to the command: make serve ARGS="--port 9000", make test ARGS="-k royalties".

NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && exit; done; echo python3)
UV ?= uv
BIOME := node_modules/.bin/biome
NODE_TOOLS := @biomejs/biome@2.6.11 @mdn/browser-compat-data@8.1.9 axe-core@4.14.1 typescript@7.1.2
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

# The name depends on the checkout's path, because a virtual environment breaks when it is moved.
INSTALLED := .venv/installed-$(firstword $(shell pwd -P | cksum))

.PHONY: help serve shortcut lab export test quick axe lint format lock
.NOTPARALLEL:

help:
	@echo "make serve    play in the browser"
	@echo "make shortcut put a shortcut to that on the desktop"
	@echo "make lab      open the notebooks in JupyterLab"
	@echo "make export   write a static site to site/"
	@echo "make test     run the tests"
	@echo "make quick    run the tests that need no browser or server"
	@echo "make lint     check style, types and imports (needs Node.js)"
	@echo "make format   format the code and notebooks (needs Node.js)"
	@echo "make lock     bring requirements.lock up to date (needs uv)"

serve: $(INSTALLED)-play
	@exec $(BIN)/python -m tycoonkit serve $(ARGS)

shortcut: $(INSTALLED)-play
	@$(BIN)/python -m tycoonkit shortcut $(ARGS)

lab: $(INSTALLED)-play
	@exec $(BIN)/python -m tycoonkit lab notebooks $(ARGS)

export: $(INSTALLED)-export
	@$(BIN)/python -m tycoonkit export site $(ARGS)

test: $(INSTALLED)-test
	@$(MAKE) --silent axe 2>/dev/null || echo "Accessibility goes unchecked: that needs Node.js and a network."
	$(PYTEST) $(ARGS)

quick: $(INSTALLED)-test
	$(PYTEST) --ignore tests/browser --ignore tests/serving -m "not slow" $(ARGS)

axe: node_modules/installed

lint: $(INSTALLED)-lint node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) check --error-on-warnings
	$(BIN)/python -m tools.browser_support
	$(BIN)/python -m tools.scene_types
	node_modules/.bin/tsc

format: $(INSTALLED)-lint node_modules/installed
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format
	$(BIOME) format --write

lock:
	$(UV) pip compile pyproject.toml --all-extras --universal --python-version 3.11 --quiet \
		--custom-compile-command "make lock" --output-file requirements.lock $(ARGS)

node_modules/installed: Makefile
	npm install --silent --no-save --no-package-lock --fetch-retries 0 --prefix . $(NODE_TOOLS)
	@touch $@

# An install that was cut short leaves .venv/unfinished behind, and the next one starts afresh.
$(INSTALLED)-%: pyproject.toml requirements.lock
	@$(PYTHON) $(NEW_ENOUGH) 2>/dev/null || { \
		echo "tycoonkit needs Python 3.11 or newer, but $(PYTHON) is $$($(PYTHON) -V 2>/dev/null || echo missing)."; \
		echo "Install one from python.org, or name one: make $(MAKECMDGOALS) PYTHON=/path/to/python"; \
		exit 1; } >&2
	@echo "Installing into .venv. The first time takes a minute or two."
	@if [ -e .venv/unfinished ] || ! $(BIN)/pip --version >/dev/null 2>&1; then \
		$(PYTHON) -m venv --clear .venv; fi
	@touch .venv/unfinished
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check \
		--constraint requirements.lock --editable ".$(if $(filter-out play,$*),[$*])"
	@mv .venv/unfinished $@ && touch $@
