# `make lint` and `make format`. Each check leaves a stamp per file, so only changes are checked again.

$(call use,firmware host)

NEEDS_lint := lint
NEEDS_format := lint

CLANG_FORMAT := clang-format-22
CLANG_TIDY := clang-tidy-22

LINT := $(BUILD)/lint
C_FILES := $(sort $(shell find boards firmware hal sim tests tools -name '*.[ch]'))
STRICT_WARNINGS := $(WARNINGS) -Wconversion -Wduplicated-cond -Wlogical-op \
	-Wmissing-variable-declarations -Wzero-as-null-pointer-constant -Werror

# Code for the AVR alone is in folders of that name.
LINT_HOST_SOURCES := $(call portable,$(filter %.c,$(C_FILES)))
LINT_PROBE_SOURCES := $(filter-out $(LINT_HOST_SOURCES) hal/%,$(filter %.c,$(C_FILES)))

LINT_STAMPS := $(C_FILES:%=$(LINT)/format/%.ok) $(LINT_HOST_SOURCES:%=$(LINT)/host/%.ok) \
	$(LINT_PROBE_SOURCES:%=$(LINT)/probe/%.ok) \
	$(foreach image,$(PAIRED_IMAGES),$(patsubst %,$(LINT)/$(call build_of,$(image))/%.ok,$(call sources,$(image))))

# $(call tidy,FLAGS) checks $<. Its chatter about system headers is shown only with a finding.
tidy = $(CLANG_TIDY) --quiet $< -- $(1) >$@.log 2>&1 || { cat $@.log; false; }
depend = -MMD -MP -MF $@.d -MT $@
AVR_TIDY_FLAGS = --target=avr -std=gnu11 -Os -isystem $$(avr-gcc -print-file-name=../../../avr/include)

.PHONY: lint format
lint: $(LINT_STAMPS) ## check the layout, clang-tidy's rules and strict warnings

format: | setup ## lay out all C files with clang-format
	$(Q)$(CLANG_FORMAT) -i $(C_FILES)

$(LINT)/format/%.ok: % .clang-format | setup
	$(Q)mkdir -p $(@D) && $(CLANG_FORMAT) --dry-run --Werror $< && touch $@

$(LINT)/host/%: PACKAGES += ncursesw
$(foreach part,$(wildcard hal/displays/*/ hal/controls/*/),$(eval $(LINT)/host/$(part)%: LINT_FLAGS := -I$(part)))
$(LINT)/host/tools/board_facts.c.ok: LINT_FLAGS := $(call board_facts,uno)

# gcc finds most of its warnings only while it optimises.
$(LINT)/host/%.ok: % .clang-tidy mk/lint.mk | setup
	$(call announce,LINT)
	$(Q)$(CC) $(HOST_STANDARD) $(LINT_FLAGS) $(HOST_CPPFLAGS) $(STRICT_WARNINGS) -Wpedantic -O2 $(depend) \
		-S $< -o /dev/null
	$(if $(filter firmware/%,$<),,$(Q)$(call tidy,$(HOST_STANDARD) $(LINT_FLAGS) $(HOST_CPPFLAGS)))
	$(Q)touch $@

$(LINT)/probe/%.ok: % .clang-tidy mk/lint.mk | setup
	$(call announce,LINT)
	$(Q)avr-gcc $(call avr_cppflags,uno) -I. -std=gnu11 -Os $(WARNINGS) -Werror $(depend) \
		-S $< -o /dev/null
	$(Q)$(call tidy,$(AVR_TIDY_FLAGS) $(call avr_cppflags,uno) -I.)
	$(Q)touch $@

# avr-gcc 5 has no useful -Wconversion: it objects to every `+=` on a byte.
# clang-tidy reads firmware/ once, as the Uno's, and so also sees flash and RAM pointers mixed up.
define lint_board_rule
$(LINT)/$(1)/%.ok: % .clang-tidy mk/lint.mk | setup
	$$(call announce,LINT)
	$(Q)avr-gcc $(call avr_cppflags,$(1)) $(AVR_CFLAGS) -fno-lto $(WARNINGS) -Waddr-space-convert \
		-Werror $$(depend) -S $$< -o /dev/null
	$$(if $$(filter hal/% $(if $(filter uno,$(1)),firmware/%),$$<),\
		$(Q)$$(call tidy,$$(AVR_TIDY_FLAGS) $(call avr_cppflags,$(1))))
	$(Q)touch $$@
endef
$(foreach build,$(BUILDS),$(eval $(call lint_board_rule,$(build))))
