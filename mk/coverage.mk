# `make coverage`: the share of firmware/ that the unit tests run.

$(call use,checks host)

NEEDS_coverage := coverage test
LEAST_COVERAGE := 95

COVERAGE := $(BUILD)/coverage
COVERAGE_TESTS := $(patsubst %.c,$(COVERAGE)/%,$(wildcard tests/unit/test_*.c))

# gcovr 5 warns of a few branch records from GCC 16 that it cannot parse; only lines count here.
.PHONY: coverage
coverage: $(COVERAGE_TESTS) ## show which lines of firmware/ the unit tests run
	$(Q)find $(COVERAGE) -name '*.gcda' -delete
	$(Q)for test in $^; do $$test >$$test.log 2>&1 || { cat $$test.log; exit 1; }; done
	$(Q)gcovr --filter firmware/ --txt --html-details $(COVERAGE)/index.html \
		--gcov-ignore-parse-errors --fail-under-line $(LEAST_COVERAGE) $(COVERAGE)/firmware

$(COVERAGE_TESTS): %: %.o $(HOSTED_SOURCES:%.c=$(COVERAGE)/%.o) hal/host/ram.ld
	$(call announce,LINK)
	$(Q)$(CC) $(LDFLAGS) --coverage $(HOSTED_LINK) $$(pkg-config --libs cmocka) -o $@

# Not -O0: calls to parts that an image leaves out must fold away.
$(COVERAGE)/firmware/%.o: COVERAGE_FLAGS := -O1 --coverage

$(COVERAGE)/%.o: %.c $(HOST_SETTINGS) mk/coverage.mk | setup
	$(call announce,CC)
	$(Q)$(HOST_COMPILE) -fdata-sections $(COVERAGE_FLAGS) -c $< -o $@
