.PHONY: prove proof-mutants
prove: ## Prove the reference; GAME=name, FUNCTION=name or UNIT=file narrows it
	@tools/setup.sh build prove
	@FUNCTION='$(FUNCTION)' UNIT='$(UNIT)' RECORD='$(RECORD)' python3 -m tools.prove.gate $(GAME)

mutants: proof-mutants
proof-mutants: ## Show that the proofs reject changes to the reference; GAME=, RULE= or SAMPLE=n
	@tools/setup.sh build prove
	@RULE='$(RULE)' SAMPLE='$(SAMPLE)' python3 -m tools.prove.mutants $(GAME)

# This test runs the theorems' drivers, which are no part of the library.
build/sanitized/tests/proofs/theorems_test: \
	$(patsubst %,build/sanitized/proofs/mines/%.o,fairness round sums ledger pricing) \
	$(patsubst %,build/sanitized/proofs/money/%.o,books ledger)
