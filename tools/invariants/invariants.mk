.PHONY: invariants
invariants: ## Prove or refute your own invariants of Mines; FILE=path, and RULES=file RUNS=n SEED=n
	@tools/setup.sh build prove
	@+$(SUBMAKE) -s build/release/fuzz/mines/invariant/search
	@python3 -m tools.invariants.run
