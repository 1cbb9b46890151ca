PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test lint lint-page bench fuzz mutants openapi pins

serve: .venv/runtime
	$(BIN)/studfloor serve $(ARGS)

test: .venv/dev
	$(BIN)/pytest $(ARGS)

lint: .venv/dev lint-page
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# The page is checked against the API as it is now, and its Preact against the pinned package.
PAGE := app/studfloor/page
lint-page: export DENO_NO_UPDATE_CHECK = 1
lint-page: .venv/dev node_modules
	node_modules/.bin/openapi-typescript openapi.yaml --output build/openapi.d.ts
	$(BIN)/deno check --quiet $(PAGE)
	$(BIN)/deno lint --quiet $(PAGE)
	$(BIN)/deno fmt --quiet --check $(PAGE)
	cmp node_modules/preact/dist/preact.mjs $(PAGE)/vendor/preact.js

bench: .venv/dev
	$(BIN)/python -m bench $(ARGS)

# Where there is no wheel, atheris is built with clang and its libFuzzer runtime.
fuzz: .venv/dev
	$(BIN)/pip install --quiet atheris==3.0.0
	$(BIN)/python -m bench.fuzz cards
	$(BIN)/python -m bench.fuzz phh
	$(BIN)/python -m bench.fuzz sites
	$(BIN)/python -m bench.fuzz files

# mutmut finds a source root only if it is called src, so it works on a copy.
mutants: .venv/dev
	$(BIN)/pip install --quiet mutmut==3.10.0
	rm -rf mutants && mkdir mutants
	cp -R app mutants/src && cp -R harness tests pyproject.toml mutants/
	cd mutants && ../$(BIN)/mutmut run && ../$(BIN)/mutmut results

openapi: .venv/runtime
	$(BIN)/studfloor openapi > openapi.yaml

COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) pyproject.toml -o requirements.txt
	$(COMPILE) pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

.venv/runtime: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e .
	$(BIN)/python -m compileall -q app  # or a start takes twice as long where Python may not cache
	touch $@

.venv/dev: requirements-dev.txt .venv/runtime
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@

node_modules: package-lock.json
	npm ci --silent
	touch $@
