# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# The release that the model is tested with. It goes in first, so that the extra does not pull in another build.
TORCH ?= torch==2.13.0
SOURCE := formula_rules cli plugins languages
# The language packs that are distributions of their own.
PACKS := $(wildcard languages/frm-lang-*/pyproject.toml)

.PHONY: demo test test-ocr test-recordings lint bench clean

demo: .venv/installed
	$(BIN)/frm annotate docs/examples/de/transcript.txt --slides docs/examples/de/slides.tex
	$(BIN)/frm annotate docs/examples/en/transcript.srt --slides docs/examples/en/slides.tex --dictate
	$(BIN)/frm annotate docs/examples/board/transcript.txt
	@mkdir -p build
	$(BIN)/frm annotate docs/examples/en/transcript.srt --slides docs/examples/en/slides.tex --dictate -o build/demo.html
	@echo "The lecture page is $(CURDIR)/build/demo.html"

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadfile

# These two download PyTorch and a model, which no other target needs.
test-ocr: .venv/installed-ocr
	FRM_TEST_TARGET=$@ $(BIN)/pytest tests/plugins/recognisers/test_with_model.py

test-recordings: .venv/installed-recordings
	FRM_TEST_TARGET=$@ $(BIN)/pytest tests/plugins/whisper

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

# LECTURE is a folder with a lecture.json, BASELINE the environment of a peer. Both may be left out.
bench: .venv/installed
	$(BIN)/python -m compileall -q $(SOURCE)
	$(BIN)/python -m tests.benchmarks.speed $(if $(LECTURE),--lecture "$(LECTURE)") $(if $(BASELINE),--baseline "$(BASELINE)")

clean:
	rm -rf .venv build

# An editable install has no bytecode, which would slow each start where Python may not write any.
.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "frm needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) -e .
	$(BIN)/python -m compileall -q $(SOURCE)
	touch $@

.venv/installed-dev: .venv/installed $(PACKS)
	$(PIP) -e '.[dev,gensim,xgboost,plots]'
	$(PIP) --no-deps $(addprefix -e ,$(dir $(PACKS)))
	$(PIP) -e '.[fasttext]' || { test -z "$$CI" && echo "fasttext needs a C++ compiler and was not built: its tests are skipped."; }
	touch $@

.venv/installed-ocr: .venv/installed-dev
	$(PIP) '$(TORCH)'
	$(PIP) -e '.[ocr]'
	touch $@

# The tests convert OpenAI's own weights, which takes the PyTorch and Transformers of the extra ocr.
.venv/installed-recordings: .venv/installed-ocr
	$(PIP) -e '.[recordings]'
	touch $@
