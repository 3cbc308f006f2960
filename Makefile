# Each folder's own *.mk adds its targets. `make help` lists them.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

JOBS ?= $(shell nproc 2>/dev/null || echo 1)
export JOBS
# Builds in parallel, unless the caller chose how.
SUBMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

include tools/make/compile.mk
include $(sort $(filter-out tools/make/%,$(wildcard $(addsuffix /*.mk,app/* fuzz fuzz/* tests tools/*))))

.PHONY: all clean help mutants
all: ## Build build/assay
	@tools/setup.sh build
	@+$(SUBMAKE) -s build/assay

mutants: ## Show that the proofs and the fuzzers catch planted faults

clean: ## Remove everything that was built
	rm -rf build

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sort | sed 's/:.*## /\t/' | expand -t 16
