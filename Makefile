# A thin front to CMake and CTest. Each target first makes sure of the packages that it needs.
BUILD ?= build
SANITIZED ?= $(BUILD)/sanitized
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
CTEST = ctest --parallel $(JOBS) --output-on-failure --no-tests=error --no-label-summary --test-dir
MAKEFLAGS += --no-print-directory

# $(call configure,FOLDER,FLAGS). A folder that is configured already keeps its generator.
configure = cmake -S . -B $(1) $(if $(wildcard $(1)/CMakeCache.txt),,-G Ninja) --log-level=WARNING $(2)

.PHONY: all configure install uninstall deb demo lint test bench bench-engine bench-packages fuzz gpu-bundle clean
.NOTPARALLEL:

all: configure
	@cmake --build $(BUILD) --parallel $(JOBS) --target product

configure:
	@scripts/packages.sh build
	@$(call configure,$(BUILD))

# The shell leaves the ~ of PREFIX=~/.local alone unless it is bash.
prefix = $(patsubst ~/%,$(HOME)/%,$(PREFIX))

install: all
	@DESTDIR='$(DESTDIR)' packaging/install.sh $(BUILD) '$(prefix)'

uninstall:
	@packaging/uninstall.sh '$(DESTDIR)$(prefix)'

deb: all
	@scripts/packages.sh deb
	@umask 022 && cd $(BUILD) && cpack

# The AES case study, on the GPU if there is one.
demo: all
	@cmake --build $(BUILD) --parallel $(JOBS) --target standin_tools
	@python3 examples/aes-study/study.py $(BUILD)/seep

lint: configure
	@scripts/packages.sh lint
	@scripts/lint.sh $(BUILD) $(JOBS)

test: lint
	@scripts/packages.sh test
	@scripts/sarif-schema.sh $(BUILD)/sarif-schema.json
	@cmake --build $(BUILD) --parallel $(JOBS)
	@$(CTEST) $(BUILD)
	@echo 'The tests again, under ASan and UBSan:'
	@$(call configure,$(SANITIZED),-DSEEP_SANITIZE=ON -DSEEP_TEST_DATA=$(abspath $(BUILD)))
	@cmake --build $(SANITIZED) --parallel $(JOBS)
	@$(CTEST) $(SANITIZED)

# With SAMPLES=FOLDER, a checkout of NVIDIA's cuda-samples, it also compares seep with clang's analyser.
bench: all
	@python3 bench/scaling.py $(BUILD)/seep
	@python3 bench/growth.py $(BUILD)/seep
	@python3 bench/cache.py $(BUILD)/seep $(PROJECTS)
	@python3 bench/extension.py $(BUILD)/seep $(if $(PYTORCH),--pytorch '$(PYTORCH)')
	@python3 bench/plugin_cost.py $(BUILD)/seep-pass.so
	@$(if $(SAMPLES),python3 bench/against_clang.py $(BUILD)/seep '$(SAMPLES)')

# PROJECTS names folders to take real graphs from, and THREADS is for seep and its peers alike.
bench-engine: configure
	@scripts/packages.sh bench
	@$(call configure,$(BUILD))
	@cmake --build $(BUILD) --parallel $(JOBS) --target seep reach-bench-graphblas
	@python3 bench/engine.py -j $(or $(THREADS),1) $(BUILD) $(PROJECTS)

# PROJECTS names folders of packages, such as a node_modules.
bench-packages: configure
	@cmake --build $(BUILD) --parallel $(JOBS) --target seep seep-parse-only
	@python3 bench/packages.py $(BUILD)/seep $(PROJECTS)

# Runs each fuzz target, or those in TARGETS, for DURATION seconds. See docs/hardening.md.
fuzz: configure
	@scripts/packages.sh fuzz
	@cmake --build $(BUILD) --parallel $(JOBS) --target seep_parsers
	@$(call configure,$(BUILD)/fuzz,-DCMAKE_C_COMPILER=clang-22 -DSEEP_SANITIZE=ON -DSEEP_FUZZ=ON)
	@cmake --build $(BUILD)/fuzz --parallel $(JOBS) --target seep-fuzz seep-replay
	@python3 -B tests/fuzz/fuzz.py run $(BUILD)/fuzz -j $(JOBS) --seconds $(or $(DURATION),600) $(TARGETS)

# A folder that tests and times seep on another machine's GPU. See docs/hardware.md.
gpu-bundle: configure
	@scripts/packages.sh bundle
	@bundle/build.sh $(BUILD) $(JOBS)

clean:
	rm -rf $(BUILD) .mypy_cache
