.PHONY: engine-mutants
engine-mutants: ## Score the fuzzers on mechanical mutants of the engines; GAME=name SURVIVORS=1
	@tools/setup.sh build fuzz
	@+$(SUBMAKE) -s build/release/all.a
	@MUTANT_COMPILE="$(CLANG) $(PROJECT_FLAGS) $(SANITIZE) -g0" MUTANT_SOURCES="$(ALL_SOURCES)" \
		MUTANT_RELEASE="$(CC) $(PROJECT_FLAGS) $(CFLAGS)" \
		MUTANT_LIBS="$(SCARCE) build/release/all.a $(LIBS)" \
		python3 -m tools.mutate.run
