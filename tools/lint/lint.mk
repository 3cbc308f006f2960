.PHONY: lint format
lint: ## Run the linters and type checks; FILES="a.c b.sh" narrows them
	@tools/setup.sh build lint node bench
	@PROJECT_FLAGS='$(PROJECT_FLAGS)' tools/lint/lint.sh $(FILES)

format: ## Reformat the C sources; FILES narrows it
	@clang-format -i $(or $(filter %.c %.h,$(FILES)),$$(find spec ref engine lib fuzz app tests proofs -name '*.[ch]'))
