# The web page, build/mazetoy.html, and its tests. Nothing else needs Node or a browser.

$(call use,host-tools host-sim parts test-sim)

NEEDS_web := web
NEEDS_test-web := web browser test
NEEDS_bench-web := web browser

WEB := $(BUILD)/web
PAGE := $(BUILD)/mazetoy.html
PAGE_SOURCES := $(shell find web/src) web/tsconfig.json
NODE_MODULES := web/node_modules/.package-lock.json
NODE_BIN := web/node_modules/.bin

# Fewer make for a quicker build while working on the page.
PAGE_IMAGES ?= $(IMAGES)

.PHONY: web test-web bench-web
web: $(PAGE) ## the web page, with every image in it: build/mazetoy.html

test-web: $(PAGE) $(WEB)/board $(WEB)/lint.ok $(BUILD)/mazesim $(OPTIBOOT) $(PROBES) ## lint the page, and drive Chromium through it
	$(Q)$(NODE_BIN)/playwright test --config web --project tests

bench-web: $(PAGE) ## measure the page in Chromium
	$(Q)$(NODE_BIN)/playwright test --config web --project figures

$(NODE_MODULES): web/package-lock.json | setup
	$(Q)cd web && npm ci

$(WEB)/facts: $(call host_objects,tools/web/facts.c $(TOOLS_SOURCES) $(MAZE_SOURCES)) $(BOARD_OBJECTS)
	$(call announce,LINK)
	$(Q)$(CC) $(LDFLAGS) $^ $(TOOLS_LIBS) -o $@

$(WEB)/board: $(call host_objects,tests/web/board.c) $(SIM_OBJECTS)
	$(call announce,LINK)
	$(Q)$(CC) $(LDFLAGS) $^ $(SIM_LIBS) -o $@

$(WEB)/main.js: $(PAGE_SOURCES) $(NODE_MODULES)
	$(call announce,WEB)
	$(Q)$(NODE_BIN)/esbuild --bundle --minify --format=esm --target=es2025 --log-level=warning \
		web/src/main.tsx web/src/style.css --outdir=$(@D)

$(PAGE): web/assemble.ts $(WEB)/main.js $(WEB)/facts $(BUILD)/wiring $(call hex,$(PAGE_IMAGES)) LICENSE
	$(call announce,PAGE)
	$(Q)node $< $(BUILD) $(foreach image,$(PAGE_IMAGES),$(image):$(call fact,$(image),PROGRAMMER):$(call fact,$(image),UPLOAD_BAUD))

$(WEB)/lint.ok: $(PAGE_SOURCES) $(wildcard web/*.ts web/*.json web/tests/*) $(NODE_MODULES)
	$(call announce,LINT)
	$(Q)cd web && npx tsc && npx biome ci --error-on-warnings
	$(Q)touch $@
