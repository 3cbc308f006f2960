SAMPLE_GAME := fuzz/samples/c/adapter.c fuzz/samples/c/game.c

build/samples/%.so: $(SAMPLE_GAME) fuzz/samples/c/money_%.c $(wildcard fuzz/samples/c/*.h) \
		fuzz/include/assay/adapter.h
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(WARNINGS) $(CFLAGS) -shared -fPIC $(filter %.c,$^) -lgmp -lm -o $@

build/samples/families.so: fuzz/samples/families/library.c fuzz/include/assay/adapter.h
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(WARNINGS) $(CFLAGS) -shared -fPIC $< -ljson-c -lm -o $@

.PHONY: samples
samples: all build/samples/exact.so build/samples/doubles.so build/samples/families.so ## Build the sample C builds

build/release/tests/bench/compare_bench: | build/samples/exact.so
