# Needs make, and Python 3.11 or newer with pip or venv. Without uv on the PATH, one is installed
# in .tools.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --frozen

.PHONY: run test lint

run: $(UV)
	$(RUN) --no-dev wordle-replay serve $(ARGS)

test: $(UV)
	$(RUN) python -m tests.support.browsers
	$(RUN) pytest -n auto $(ARGS)

lint: $(UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

.tools/bin/uv:
	@$(PYTHON) -c "import pip" 2>/dev/null || $(PYTHON) -c "import ensurepip" 2>/dev/null || { \
		echo "$(PYTHON) has neither pip nor venv. On Debian or Ubuntu: sudo apt install python3-venv" >&2; \
		exit 1; }
	$(PYTHON) -m pip install --quiet --target .tools uv || \
		($(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv)
