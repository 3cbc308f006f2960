.PHONY: prove proof-mutants
prove: ## Prove the reference; GAME=name, FUNCTION=name or UNIT=file narrows it
	@.make/setup.sh build prove
	@FUNCTION='$(FUNCTION)' UNIT='$(UNIT)' RECORD='$(RECORD)' proofs/prove.sh $(GAME)

mutants: proof-mutants
proof-mutants: ## Show that the proofs reject changes to the reference; GAME=, RULE= or SAMPLE=n
	@.make/setup.sh build prove
	@RULE='$(RULE)' SAMPLE='$(SAMPLE)' proofs/mutants.sh $(GAME)

# This test runs the theorems' drivers, which are no part of the library.
build/sanitized/tests/proofs/theorems_test: \
	$(patsubst %,build/sanitized/proofs/mines/%.o,fairness round sums books ledger pricing)
