ADAPTER_TARGET := build/fuzz/mines_adapter.o build/fuzz/core.a
ADAPTER_WORK ?= build/fuzz-adapter
OBJCOPY ?= objcopy

# One object that shows only libFuzzer's entry points, so that a build may use any name of ours. It
# takes in json-c where there is an archive of it, since other JSON libraries share its names.
build/fuzz/mines_adapter.o: build/fuzz/fuzz/mines/adapter/adapter_fuzz.o $(call fuzz_parts,build/fuzz)
	$(LD) -r -u LLVMFuzzerTestOneInput $^ \
		$(wildcard $(shell $(CLANG) -print-file-name=libjson-c.a)) -o $@
	$(OBJCOPY) --wildcard --keep-global-symbol='LLVMFuzzer*' $@

.PHONY: fuzz-adapter fuzz-adapter-parts
fuzz-adapter-parts: $(ADAPTER_TARGET)
fuzz-adapter: ## Fuzz your own C build of Mines; ADAPTER='sources and flags' TIME=seconds RULES=file
	@$(if $(ADAPTER),,echo "Name the build's sources and flags: ADAPTER='adapter.c game.c'" >&2; exit 2)
	@tools/setup.sh build fuzz
	@+$(SUBMAKE) -s fuzz-adapter-parts
	@mkdir -p "$(ADAPTER_WORK)"
	@$(FUZZ_LINK) -I. -Ilib/include $(ADAPTER) $(ADAPTER_TARGET) $(LIBS) -o "$(ADAPTER_WORK)/fuzzer"
	@python3 -m tools.campaign.adapter "$(ADAPTER_WORK)"
