.PHONY: prove proof-mutants
prove: ## Prove the reference; GAME=name, FUNCTION=name or UNIT=file narrows it
	@tools/setup.sh build prove
	@FUNCTION='$(FUNCTION)' UNIT='$(UNIT)' RECORD='$(RECORD)' tools/prove/prove.sh $(GAME)

mutants: proof-mutants
proof-mutants: ## Show that the proofs reject changes to the reference; GAME=, RULE= or SAMPLE=n
	@tools/setup.sh build prove
	@RULE='$(RULE)' SAMPLE='$(SAMPLE)' tools/prove/mutants.sh $(GAME)

# This test runs the theorems' drivers, which are no part of the library.
build/sanitized/tests/proofs/theorems_test: \
	$(patsubst %,build/sanitized/proofs/mines/%.o,fairness round sums ledger) \
	build/sanitized/proofs/money/books.o
