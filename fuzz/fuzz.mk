# A libFuzzer target is any targets/NAME_fuzz.c under fuzz/. It becomes build/fuzz/bin/NAME.

FUZZ_SOURCES := $(sort $(shell find fuzz -path '*/targets/*_fuzz.c'))
fuzz_names = $(patsubst %_fuzz.c,%,$(notdir $1))
FUZZ_NAMES := $(call fuzz_names,$(FUZZ_SOURCES))
FUZZ_DRIVER := fuzz/driver/driver_fuzz.c fuzz/driver/copies_fuzz.c fuzz/mines/weights_fuzz.c
# What every target is linked with, in the folder $1.
fuzz_parts = $1/fuzz/driver/describe_fuzz.o $1/core.a
ifneq ($(words $(FUZZ_NAMES)),$(words $(sort $(FUZZ_NAMES))))
$(error Two fuzz targets have one name; rename one of them: $(FUZZ_SOURCES))
endif

# Stack depth varies from run to run, and so would a seeded campaign. Tracing comparisons finds a
# parser's keywords, but only slows the games down.
PARSERS := spec/% app/% lib/io/% lib/audit/% lib/check/% fuzz/readers/% lib/games/mines/keys/% \
	%/request.c %/rules_file.c %/rules_read.c %/timeline.c %/scenario.c %/play/wallet.c %/policy.c
# These lie among the parsers, but what they compare is no keyword, or only one letter of one.
UNTRACED := %/cost.c %/faces.c %/range.c %/number_write.c lib/audit/luck/% lib/audit/log/names.c \
	$(patsubst %,spec/dice/%.c,pool pool_cost notes groups words) \
	$(patsubst %,lib/io/%.c,table/header text escape hashmap intake suggest)
TRACES = $(filter $(PARSERS),$(filter-out $(UNTRACED),$<))
# What runs at every step, whatever the input, has the sanitizers but tells libFuzzer nothing.
PLUMBING := fuzz/driver/% fuzz/mines/weights_fuzz.c lib/io/memory.c lib/games/mines/positions.c \
	$(patsubst %,lib/harness/%.c,duel observation script) spec/mines/command.c ref/mines/support.c \
	ref/mines/cells.c \
	$(patsubst %,lib/games/traps/%.c,game subjects attributes) \
	$(patsubst %,lib/games/regen/%.c,game reference_subject engine_subject character)
FUZZ_FEEDBACK = $(if $(filter $(PLUMBING),$<),,-fsanitize=fuzzer-no-link \
	-fno-sanitize-coverage=stack-depth $(if $(TRACES),,-fno-sanitize-coverage=trace-cmp))
# The sanitizers' checks make small functions look too large to inline. Only hot code is worth the
# longer build. A few stores are also quicker to check than a memset that is made of them.
HOT := $(PLUMBING) engine/wide/% engine/money/% engine/mines/survey.c engine/regen/% ref/dice/% \
	%subject.c %/subjects.c %/events.c %/generate.c lib/games/regen/game.c lib/games/traps/game.c \
	fuzz/mines/generate/play.c fuzz/mines/generate/inspect.c engine/dice/throw.c
FUZZ_TUNING = $(if $(filter $(HOT),$<),-O2 -mllvm -inline-threshold=1000 -fno-builtin-memset)
FUZZ_COMPILE = $(CLANG) $(PROJECT_FLAGS) $(WARNINGS) $(SANITIZE) -gline-tables-only $(FUZZ_TUNING) \
	$(FUZZ_FEEDBACK)
# See fuzz/driver/copies_fuzz.c.
FUZZ_LINK = $(CLANG) $(SANITIZE) -fsanitize=fuzzer \
	-Wl,--wrap=__asan_memcpy,--wrap=__asan_memset,--wrap=memcpy
# These references pass their state by value, and ASan checks every copy. As one unit, most of the
# copies go.
WHOLE_FOLDERS := ref/regen ref/traps
build/fuzz/%/whole.o: FUZZ_TUNING := -O2 -mllvm -inline-threshold=20000
FUZZ_PARTS := $(filter-out $(addsuffix /%,$(WHOLE_FOLDERS)),$(ALL_SOURCES)) \
	$(WHOLE_FOLDERS:%=%/whole.c) $(FUZZ_DRIVER)

# OSS-Fuzz runs targets in an image without our libraries, so they are linked in. Our own builds
# do the same if the system has their archives: calls into GMP are quicker, and hosts need less.
OUR_LIBS := $(filter-out -lm -ldl -pthread,$(LIBS))
STATIC_LIBS := -Wl,-Bstatic $(OUR_LIBS) -Wl,-Bdynamic $(filter-out $(OUR_LIBS),$(LIBS))
lacks_archives = $(filter-out /%,$(foreach name,$(OUR_LIBS:-l%=%),$(shell \
	$(CC) -print-file-name=lib$(name).a)))
FOUND_LIBS = $(eval FOUND_LIBS := $(if $(lacks_archives),$(LIBS),$(STATIC_LIBS)))$(FOUND_LIBS)
# See fuzz/driver/scarce.h and fuzz/mines/weights_fuzz.c.
SCARCE := -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
FUZZ_LIBS = $(SCARCE) -Wl,--wrap=mines_ref_weight,--wrap=mines_ref_fill $(FOUND_LIBS)

# $(call fuzz_program,FOLDER,LINKER'S VARIABLE,SOURCE,OBJECTS' FOLDER,OBJECTS THAT COME FIRST)
define fuzz_program
$1/bin/$(call fuzz_names,$3): $4/$(3:.c=.o) $5 $(call fuzz_parts,$4)
	@mkdir -p $$(@D)
	$$($2) $$^ $$(FUZZ_LIBS) -o $$@
endef

# $(call fuzz_flavour,FOLDER,COMPILER'S VARIABLE,LINKER'S VARIABLE)
define fuzz_flavour
$1/%.o: %.c
	@mkdir -p $$(@D)
	$$($2) -MMD -MP -c $$< -o $$@
$(WHOLE_FOLDERS:%=$1/%/whole.o): $1/%/whole.o: %
	@mkdir -p $$(@D)
	$$($2) $$(addprefix -include ,$$(filter $$*/%,$(ALL_SOURCES))) -MMD -MP -x c -c /dev/null -o $$@
$1/core.a: $(FUZZ_PARTS:%.c=$1/%.o)
	@rm -f $$@
	$$(AR) qcs $$@ $$^
$(foreach source,$(FUZZ_SOURCES),$(eval $(call fuzz_program,$1,$3,$(source),$1)))
-include $(shell find $1 -name '*.d' 2>/dev/null)
endef

$(eval $(call fuzz_flavour,build/fuzz,FUZZ_COMPILE,FUZZ_LINK))

# Coverage programs are the same, but for ref/ and engine/, which they hold whole.
COVERAGE_OBJECTS := $(patsubst %.c,build/coverage/%.o,$(filter ref/% engine/% lib/games/dice/roll/% \
	lib/games/dice/fast/%,$(PRODUCT_SOURCES)))
COVERAGE_LINK = $(FUZZ_LINK) -fprofile-instr-generate
build/coverage/%.o: %.c
	@mkdir -p $(@D)
	$(CLANG) $(PROJECT_FLAGS) -O1 -fprofile-instr-generate -fcoverage-mapping -MMD -MP -c $< -o $@
$(foreach source,$(FUZZ_SOURCES),$(eval \
	$(call fuzz_program,build/coverage,COVERAGE_LINK,$(source),build/fuzz,$(COVERAGE_OBJECTS))))
-include $(wildcard $(COVERAGE_OBJECTS:.o=.d))

# A caller who sets LIB_FUZZING_ENGINE, CC or CFLAGS chooses all the instrumentation, as OSS-Fuzz
# does. Each such choice has a folder of its own.
OUT ?= build/fuzzers
given = $(filter environment command,$(firstword $(origin $1)))
ifeq ($(call given,LIB_FUZZING_ENGINE)$(call given,CC)$(call given,CFLAGS),)
PACKAGED := build/fuzz
else
OSS_COMPILE = $(if $(call given,CC),$(CC),$(CLANG)) $(PROJECT_FLAGS) $(CPPFLAGS) \
	$(if $(call given,CFLAGS),$(CFLAGS),$(SANITIZE) -fsanitize=fuzzer-no-link)
OSS_LINK = $(if $(call given,CXX),$(CXX),$(CLANG)++) \
	$(or $(CXXFLAGS),$(if $(call given,CFLAGS),$(CFLAGS),$(SANITIZE))) $(LDFLAGS) \
	$(or $(LIB_FUZZING_ENGINE),-fsanitize=fuzzer)
PACKAGED := build/oss-$(firstword $(shell echo '$(subst ',,$(OSS_COMPILE) $(OSS_LINK))' | cksum))
$(PACKAGED)/bin/%: FOUND_LIBS := $(STATIC_LIBS)
$(eval $(call fuzz_flavour,$(PACKAGED),OSS_COMPILE,OSS_LINK))
endif

CHOSEN := $(if $(TARGET),$(filter $(TARGET),$(FUZZ_NAMES)),$(FUZZ_NAMES))
VERIFIED = $(or $(GAME),$(GAMES))
FAULT_HUNTERS := $(wildcard $(patsubst %/faults,%/targets/*_fuzz.c,$(wildcard fuzz/*/faults)))

.PHONY: verify fuzz fuzzers fault-bank fuzz-gain fuzz-programs
fuzz-programs: $(FUZZ_NAMES:%=build/fuzz/bin/%)

fuzz: ## Run a fuzz campaign; TARGET=name TIME=seconds RUNS=n JOBS=n HOSTS=file
	@tools/setup.sh build fuzz campaign
	@+$(SUBMAKE) -s build/fuzz/core.a $(CHOSEN:%=build/fuzz/bin/%) $(CHOSEN:%=build/coverage/bin/%)
	@python3 -m tools.campaign.run

fuzzers: ## Build the fuzz targets into OUT, as OSS-Fuzz does
	@$(if $(filter build/fuzz,$(PACKAGED)),tools/setup.sh build fuzz campaign)
	@+$(SUBMAKE) -s $(FUZZ_NAMES:%=$(PACKAGED)/bin/%)
	@python3 -m tools.campaign.package $(PACKAGED)/bin "$(OUT)"

mutants: fault-bank
fault-bank: ## Fuzz each planted engine fault; GAME=name, FAULT=name or SAMPLE=n narrows it
fuzz-gain: ## Measure the custom mutator on the fault bank
fuzz-gain: export MODES ?= bytes full
fault-bank fuzz-gain:
	@tools/setup.sh build fuzz campaign
	@+$(SUBMAKE) -s $(addprefix build/fuzz/bin/,$(call fuzz_names,$(FAULT_HUNTERS)))
	@FUZZ_COMPILE="$(FUZZ_COMPILE)" FUZZ_LINK="$(FUZZ_LINK)" \
		FUZZ_LIBS="$(call fuzz_parts,build/fuzz) $(FUZZ_LIBS)" python3 -m tools.campaign.fault_bank

verify: ## Sweep, fuzz and prove, then give one verdict; GAME=name narrows it
	@$(if $(filter-out $(GAMES),$(GAME)),echo 'No such game; GAME is one of: $(GAMES)' >&2; exit 2)
	@tools/setup.sh build fuzz prove
	@echo "Building the sweeps, and the targets under ASan and UBSan"
	@+$(SUBMAKE) -s $(patsubst %_main.c,build/release/%,$(wildcard $(VERIFIED:%=fuzz/%/sweep_main.c))) \
		$(addprefix build/fuzz/bin/,$(call fuzz_names,$(wildcard $(VERIFIED:%=fuzz/%/targets/*_fuzz.c))))
	@python3 -m tools.verify.run $(VERIFIED)
