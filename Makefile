PYTHON ?= python3
BIN := .venv/bin
WITCHPRESS := $(BIN)/witchpress
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
COMPILE := PYTHON=$(PYTHON) .ci/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate

# Each of these files records an install: of everything, or of the main job's packages alone.
INSTALLED := .venv/.installed
INSTALLED_MAIN := .venv/.installed-main
RUNNABLE := $(or $(wildcard $(INSTALLED)),$(INSTALLED_MAIN))

.PHONY: all suggest test lint bench docs train calibrate lock clean

all: $(RUNNABLE) ## Build the card data, the site and the PDF.
	$(WITCHPRESS) build
	$(WITCHPRESS) print
	$(WITCHPRESS) print --arithmetic

suggest: $(RUNNABLE) ## Add the optional packages behind --suggest.
	$(install_suggest)

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(INSTALLED)
	status=0; for benchmark in benchmarks/*.py; do $(BIN)/python $$benchmark || status=1; done; exit $$status

docs: $(INSTALLED) ## Remake the generated pages, schemas and picture.
	$(BIN)/python -m pipeline.games.duel.powers.manual > docs/powers.md
	$(BIN)/python -m pipeline.rubric.manual > docs/signals.md
	$(BIN)/python -m pipeline.render.schemas schemas
	$(BIN)/python -m pipeline.desk.schema
	$(BIN)/python scripts/picture_cards.py

train: $(INSTALLED) ## Retrain the model behind --suggest. Only this needs PyTorch.
	$(PIP) torch==2.13.0
	$(BIN)/python -m scripts.reader.train

calibrate: $(INSTALLED) ## Refit how far the rules and the model are believed: make calibrate PAGES=labelled.jsonl
	$(BIN)/python -m scripts.reader.calibrate $(PAGES)

lock: ## Remake every lock from pyproject.toml. Versions stay as they are, unless: make lock LOCK_FLAGS=--upgrade
	$(COMPILE) $(LOCK_FLAGS) -o requirements.lock
	$(COMPILE) $(LOCK_FLAGS) -o requirements-suggest.lock --extra suggest -c requirements.lock
	$(COMPILE) $(LOCK_FLAGS) -o requirements-dev.lock --extra dev -c requirements-suggest.lock

clean:
	rm -rf .venv .tools out

$(INSTALLED_MAIN): pyproject.toml requirements.lock
	$(make_venv)
	$(PIP) --constraint requirements.lock --editable .
	@touch $@

$(INSTALLED): pyproject.toml $(wildcard requirements*.lock)
	$(make_venv)
	$(PIP) --constraint requirements.lock --constraint requirements-dev.lock --editable ".[dev]"
	$(install_suggest)
	@touch $@

define make_venv
@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "witchpress needs Python 3.11 or later; name one, as in: make PYTHON=python3.12")'
$(PYTHON) -m venv .venv
endef

# A locked package may have no wheel for some machine. An older one may, and none is needed.
define install_suggest
@$(PIP) --only-binary :all: --constraint requirements.lock --constraint requirements-suggest.lock --editable ".[suggest]" 2>/dev/null \
	|| $(PIP) --only-binary :all: --constraint requirements.lock --editable ".[suggest]" 2>.venv/suggest.log \
	|| echo "Note: the optional packages behind --suggest were left out (.venv/suggest.log says why). All else works."
endef
