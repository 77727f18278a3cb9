# Short names for CMake's commands. Each target first installs the packages that it lacks.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
CTEST_FLAGS ?=
PYTEST_FLAGS ?=
LEFT_OUT ?= matrix
STRICT_SKIPS ?=
# Published test data, which is not ours to keep in the project.
export LASTBIT_SHARED ?= $(wildcard $(abspath ../shared))

CONFIGURE = cmake -S . -B "$(BUILD)" --log-level=WARNING $(CMAKE_FLAGS)
COMPILE = cmake --build "$(BUILD)" --parallel $(JOBS)
OUTCOMES = $(BUILD)/outcomes
MAKEFLAGS += --no-print-directory

.PHONY: all demo test test-matrix test-build test-python skips fuzz lint format clean
.NOTPARALLEL:

all:
	@scripts/need-packages build optional
	$(CONFIGURE)
	$(COMPILE) --target lastbit-cli lastbit-demo

demo: all
	"$(BUILD)/bin/lastbit-demo"

test-build:
	@scripts/need-packages build test
	$(CONFIGURE) -DLASTBIT_TESTS=ON
	$(COMPILE)

# The matrix builds the whole catalogue with each other compiler, runtime and set of flags.
test: CHOSEN = --label-exclude '$(LEFT_OUT)'
test-matrix: CHOSEN = --label-regex matrix

# $(call with_totals,COMMAND) runs tests that write to OUTCOMES. It ends with the totals either way.
with_totals = @rm -rf "$(OUTCOMES)"; $(1); status=$$?; \
    scripts/totals "$(OUTCOMES)" $(if $(STRICT_SKIPS),--strict) && exit $$status

test test-matrix: test-build
	$(if $(LASTBIT_SHARED),,@echo "Leaving out the tests of published cases: no LASTBIT_SHARED.")
	$(call with_totals,ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure \
	    --no-tests=error --output-junit outcomes/ctest.xml --test-output-size-passed 10000000 \
	    --test-output-size-failed 10000000 $(CHOSEN) $(CTEST_FLAGS))

# Downloads PyTorch, Triton and TVM the first time.
test-python:
	@scripts/need-packages python
	$(call with_totals,scripts/test-python "$(BUILD)" $(PYTEST_FLAGS))

# Why the last run of the tests skipped what it did.
skips:
	@scripts/totals "$(OUTCOMES)" --reasons

# FUZZ_SECONDS and FUZZ_TARGETS choose how long, and which of tests/fuzz/*.c.
fuzz:
	@scripts/need-packages build fuzz
	@$(MAKE) -C tests/fuzz --jobs=$(JOBS) OUT="$(abspath $(BUILD))/fuzz"

lint: test-build
	@scripts/need-packages lint
	scripts/lint "$(BUILD)"

format:
	@scripts/need-packages lint
	scripts/lint "$(BUILD)" --format

clean:
	cmake --build "$(BUILD)" --target clean
