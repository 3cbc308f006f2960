# Where tools/setup.sh puts the provers, on a system that lacks them.
export PATH := $(CURDIR)/build/provers/bin:$(PATH)

.PHONY: prove proof-mutants proof-report
prove: ## Prove the reference and the engine; GAME=name, FUNCTION=name or UNIT=file narrows it
	@tools/setup.sh build prove
	@FUNCTION='$(FUNCTION)' UNIT='$(UNIT)' RECORD='$(RECORD)' python3 -m tools.prove.gate $(GAME)

proof-report: ## Prove, and write build/proof-report.html and .json for a lab; GAME=name narrows it
	@tools/setup.sh build prove
	@python3 -m tools.prove.report $(GAME)

mutants: proof-mutants
proof-mutants: ## Show that the proofs reject changes to the code; GAME=, RULE=, FUNCTION= or SAMPLE=n
	@tools/setup.sh build prove
	@RULE='$(RULE)' FUNCTION='$(FUNCTION)' SAMPLE='$(SAMPLE)' python3 -m tools.prove.mutants $(GAME)

# This test runs the theorems' drivers, which are no part of the library.
build/sanitized/tests/proofs/theorems_test: \
	$(patsubst %,build/sanitized/proofs/mines/%.o,fairness round sums ledger pricing) \
	$(patsubst %,build/sanitized/proofs/money/%.o,books ledger)
