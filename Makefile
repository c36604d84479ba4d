PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin
C_FILES = $(shell find fap examples render tests tools \( -name '*.[ch]' -o -name '*.cpp' \) \
	-not -path '*/generated/*' -not -path '*/.goldframe/*')
# Or gcc -flto, in a test, would look for the job server of `make -j`.
unexport MAKEFLAGS

.PHONY: check update fit review preview device test test-quick test-slow test-wide bench lint lint-js format

check update fit review: .venv/core
	$(BIN)/goldframe $@

preview: .venv/preview
	$(BIN)/goldframe preview

device: .venv/device
	$(BIN)/python tools/device.py $(if $(API_SYMBOLS),--api-symbols '$(API_SYMBOLS)')

test: lint test-quick

test-quick: .venv/dev
	$(BIN)/pytest -q -n auto --dist worksteal

test-slow: .venv/slow lint-js
	$(BIN)/pytest -q -n auto --dist loadgroup -m 'slow and not wide'

test-wide: .venv/slow
	$(BIN)/pytest -q -n auto --dist loadgroup -m wide

bench: .venv/slow
	$(BIN)/python tools/bench.py

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@$(BIN)/clang-format --dry-run --Werror $(C_FILES)
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

# Apart from `lint`, so that `make test` does not need Node.js.
lint-js: node_modules/.stamp
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc

format: .venv/dev node_modules/.stamp
	$(BIN)/ruff check --fix --exit-zero --quiet .
	$(BIN)/ruff format .
	@$(BIN)/clang-format -i $(C_FILES)
	$(NODE_BIN)/biome check --write --linter-enabled=false

# package.json names exact versions, and so does each tool for its own binary: no lock file is needed.
node_modules/.stamp: package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "goldframe needs Python 3.11 or newer: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# A stamp for each set of packages, so that `make check` installs no more than it needs.
EXTRAS_core :=
EXTRAS_dev := [dev]
EXTRAS_device := [device]
EXTRAS_preview := [preview]
EXTRAS_slow := [dev,device,preview,slow]
.venv/core .venv/dev .venv/device .venv/preview .venv/slow: .venv/%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install $(PIP_FLAGS) --quiet --disable-pip-version-check -c constraints.txt -e '.$(EXTRAS_$*)'
	@$(BIN)/python -m compileall -q render
	@touch $@ .venv/core $(if $(filter slow,$*),.venv/dev .venv/device .venv/preview)
