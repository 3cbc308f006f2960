# build/web is app/web/site, with the published rules and one WebAssembly module a game.
PORT ?= 8080
WASM_FLAGS := --target=wasm32-wasi -std=c11 -O2 -ffp-contract=off -fvisibility=hidden -I.
# With the stack first in memory, an overflow traps instead of running into the data.
WASM_LINK := -mexec-model=reactor -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=1048576

wasm_objects = $(patsubst %.c,build/wasm/%.o,$(wildcard $1 app/web/wasm/module.c engine/wide/*.c))
SITE_SOURCES := $(shell find app/web/site -type f)

build/wasm/%.o: %.c
	@mkdir -p $(@D)
	$(CLANG) $(WASM_FLAGS) $(WARNINGS) -MMD -MP -c $< -o $@

build/web/mines/engine.wasm: $(call wasm_objects,app/web/wasm/mines_*.c engine/mines/*.c \
	engine/money/*.c spec/mines/command.c)
build/web/dice/engine.wasm: $(call wasm_objects,app/web/wasm/dice.c engine/dice/*.c spec/dice/*.c)
build/web/%/engine.wasm:
	@mkdir -p $(@D)
	$(CLANG) --target=wasm32-wasi $(WASM_LINK) $^ -o $@

build/web/mines/rules.json: spec/rules/two-prime.json
	@mkdir -p $(@D)
	cp $< $@

build/web/%: app/web/site/%
	@mkdir -p $(@D)
	cp $< $@

.PHONY: web web-files serve
web-files: $(SITE_SOURCES:app/web/site/%=build/web/%) build/web/mines/rules.json \
	build/web/mines/engine.wasm build/web/dice/engine.wasm

web: ## Build the Mines and dice pages in build/web
	@tools/setup.sh build web
	@+$(SUBMAKE) -s web-files

serve: web ## Serve the pages on loopback; PORT=8080
	@tools/setup.sh serve
	@node app/web/serve.js build/web '$(PORT)'

-include $(shell find build/wasm -name '*.d' 2>/dev/null)
