# `make fuzz` runs each target in tests/fuzz/ under libFuzzer; `make fuzz-console` runs one. What
# they learn, and any input that fails, is kept in build/fuzz/.

$(call use,checks host-sim)

CLANG := clang-22
FUZZ_SECONDS ?= 300
FUZZ := $(BUILD)/fuzz
FUZZERS := $(basename $(notdir $(wildcard tests/fuzz/*.c)))

$(foreach goal,fuzz $(FUZZERS:%=fuzz-%),$(eval NEEDS_$(goal) := fuzz))

fuzz_objects = $(1:%.c=$(FUZZ)/%.o)
FUZZ_LINK = $(filter %.o,$^) $(TOOLS_LIBS)

$(FUZZ)/console $(FUZZ)/eeprom: $(call fuzz_objects,$(HOSTED_SOURCES)) hal/host/ram.ld
$(FUZZ)/console $(FUZZ)/eeprom: FUZZ_LINK = $(HOSTED_LINK)

$(FUZZ)/reader $(FUZZ)/script: $(call fuzz_objects,$(TOOLS_SOURCES) $(MAZE_SOURCES))
$(FUZZ)/script: $(call fuzz_objects,$(SIM_SOURCES))
$(FUZZ)/script: FUZZ_LINK = $(filter %.o,$^) $(SIM_LIBS)
$(FUZZ)/reader $(FUZZ)/script: $(BOARD_OBJECTS)

fuzz-console: FUZZ_ARGS := -dict=tests/fuzz/console.dict
fuzz-eeprom: FUZZ_ARGS := -max_len=2048
fuzz-reader: FUZZ_ARGS := tests/tools/fixtures
fuzz-script: FUZZ_ARGS := $(wildcard tests/scenarios)

.PHONY: fuzz $(FUZZERS:%=fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%) ## fuzz the maze reader, scripts, console and EEPROM: [FUZZ_SECONDS=300]

$(FUZZERS:%=fuzz-%): fuzz-%: $(FUZZ)/%
	$(Q)mkdir -p $<.corpus
	$(Q)$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -artifact_prefix=$<- $<.corpus $(FUZZ_ARGS) \
		>$<.log 2>&1 || { tail -n 40 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"

$(FUZZERS:%=$(FUZZ)/%): $(FUZZ)/%: $(FUZZ)/tests/fuzz/%.o
	$(call announce,LINK)
	$(Q)$(CLANG) $(LDFLAGS) $(SANITIZERS) -fsanitize=fuzzer $(FUZZ_LINK) -o $@

# Only the product guides the fuzzer. The test rig's own branches would mislead and slow it.
$(addprefix $(FUZZ)/,firmware/%.o tools/%.o sim/%.o): FUZZ_GUIDE := -fsanitize=fuzzer-no-link

$(FUZZ)/%.o: %.c $(HOST_SETTINGS) mk/fuzz.mk | setup
	$(call announce,CLANG)
	$(Q)$(CLANG) $(HOST_STANDARD) $(HOST_CPPFLAGS) -O1 -g -fdata-sections $(SANITIZERS) $(FUZZ_GUIDE) -MMD -MP \
		-c $< -o $@
