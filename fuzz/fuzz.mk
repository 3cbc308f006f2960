# A libFuzzer target is any targets/NAME_fuzz.c under fuzz/ or app/. It becomes build/fuzz/bin/NAME.

FUZZ_SOURCES := $(sort $(shell find fuzz app -path '*/targets/*_fuzz.c'))
fuzz_names = $(patsubst %_fuzz.c,%,$(notdir $1))
FUZZ_NAMES := $(call fuzz_names,$(FUZZ_SOURCES))
FUZZ_DRIVER := fuzz/campaign/driver_fuzz.c
ifneq ($(words $(FUZZ_NAMES)),$(words $(sort $(FUZZ_NAMES))))
$(error Two fuzz targets have one name; rename one of them: $(FUZZ_SOURCES))
endif

# Stack depth varies from run to run, and so would a seeded campaign. Tracing comparisons finds a
# parser's keywords, but only slows the games down.
FUZZ_FEEDBACK = -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth \
	$(if $(filter spec/% app/%,$<),,-fno-sanitize-coverage=trace-cmp)
FUZZ_COMPILE = $(CLANG) $(PROJECT_FLAGS) $(WARNINGS) $(SANITIZE) -gline-tables-only $(FUZZ_FEEDBACK)
FUZZ_LINK = $(CLANG) $(SANITIZE) -fsanitize=fuzzer

# $(call fuzz_program,FOLDER,LINKER'S VARIABLE,SOURCE,OBJECTS' FOLDER,OBJECTS THAT COME FIRST)
define fuzz_program
$1/bin/$(call fuzz_names,$3): $4/$(3:.c=.o) $5 $(if $(filter app/%,$3),$4/app.a) $4/core.a
	@mkdir -p $$(@D)
	$$($2) $$^ $$(LIBS) -o $$@
endef

# $(call fuzz_flavour,FOLDER,COMPILER'S VARIABLE,LINKER'S VARIABLE)
define fuzz_flavour
$1/%.o: %.c
	@mkdir -p $$(@D)
	$$($2) -MMD -MP -c $$< -o $$@
$1/core.a: $(patsubst %.c,$1/%.o,$(CORE_SOURCES) $(FUZZ_DRIVER))
$1/app.a: $(APP_SOURCES:%.c=$1/%.o)
$1/core.a $1/app.a:
	@rm -f $$@
	$$(AR) qcs $$@ $$^
$(foreach source,$(FUZZ_SOURCES),$(eval $(call fuzz_program,$1,$3,$(source),$1)))
-include $(shell find $1 -name '*.d' 2>/dev/null)
endef

$(eval $(call fuzz_flavour,build/fuzz,FUZZ_COMPILE,FUZZ_LINK))

.PHONY: verify fuzz-programs
fuzz-programs: $(FUZZ_NAMES:%=build/fuzz/bin/%)

verify: ## Sweep, fuzz and prove, then give one verdict; GAME=name narrows it
	@$(if $(filter-out $(GAMES),$(GAME)),echo 'No such game; GAME is one of: $(GAMES)' >&2; exit 2)
	@.make/setup.sh build fuzz prove
	@+BUILD='$(SUBMAKE) -s' fuzz/verify/verify.sh $(or $(GAME),$(GAMES))
