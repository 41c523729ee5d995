PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
WITCHPRESS := $(BIN)/witchpress

.PHONY: all test lint bench docs train lock clean

all: $(INSTALLED) ## Build the card data, the site and the PDF.
	$(WITCHPRESS) build
	$(WITCHPRESS) print
	$(WITCHPRESS) print --arithmetic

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

train: $(INSTALLED) ## Retrain the classifier behind --suggest.
	$(BIN)/python -m pipeline.detect.suggest.train data/training/*.jsonl data/tuned-on/*.jsonl

lock: ## Needs uv.
	uv pip compile --universal --python-version 3.11 --all-extras --no-header --no-annotate pyproject.toml -o requirements.lock

clean:
	rm -rf .venv out

$(INSTALLED): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "witchpress needs Python 3.11 or later; name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@touch $@
