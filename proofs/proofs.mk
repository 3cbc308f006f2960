.PHONY: prove proof-mutants
prove: ## Prove the reference; GAME=name, FUNCTION=name or UNIT=file narrows it
	@.make/setup.sh build prove
	@FUNCTION='$(FUNCTION)' UNIT='$(UNIT)' RECORD='$(RECORD)' proofs/prove.sh $(GAME)
