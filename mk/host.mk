# How host code is compiled: plain for the programs, and with sanitizers for the unit tests.

$(call use,parts)

HOST_STANDARD := -std=c23
CFLAGS ?= -O2 -g
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

# Expanded by the shell, because `setup` may install these libraries after make has started.
HOST_CPPFLAGS = -D_GNU_SOURCE -DMAZETOY_VERSION='"$(VERSION)"' -I. -Ifirmware -Ihal -Ihal/host \
	$(call include_path,uno) $$(pkg-config --cflags-only-I glib-2.0 libpng gdk-pixbuf-2.0 $(PACKAGES) | sed 's/-I/-isystem /g')
HOST_COMPILE = $(CC) $(HOST_STANDARD) $(HOST_CPPFLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP

# Objects depend on these, which hold the version and the flags.
HOST_SETTINGS := Makefile mk/host.mk

# $(call host_objects,SOURCES) and $(call sanitized_objects,SOURCES)
host_objects = $(1:%.c=$(BUILD)/host/%.o)
sanitized_objects = $(1:%.c=$(BUILD)/sanitized/%.o)

$(BUILD)/host/%.o: %.c $(HOST_SETTINGS) | setup
	$(call announce,CC)
	$(Q)$(HOST_COMPILE) -c $< -o $@

$(BUILD)/sanitized/%.o: %.c $(HOST_SETTINGS) | setup
	$(call announce,CC)
	$(Q)$(HOST_COMPILE) -O1 $(SANITIZERS) -c $< -o $@

# What the host programs know of each board with each display. The folders are prerequisites so that
# a board or a part that is deleted is forgotten too.
FITTED := $(foreach board,$(BOARDS),$(board) $(OTHER_DISPLAYS:%=$(board)-%))
BOARD_OBJECTS := $(FITTED:%=$(BUILD)/host/boards/%.o)
board_facts = $(call include_path,$(1)) -DBOARD_NAME='"$($(1).BOARD)"' \
	-DBOARD_WIRING='"$(call wiring,$(1))"' -DBOARD_MCU='"$(call fact,$(1),MCU)"' \
	-DBOARD_FLASH_BYTES=$(call fact,$(1),FLASH_BYTES) -DBOARD_DISPLAY='"$($(1).DISPLAY)"' \
	-DBOARD_CONTROLS='"$(CONTROLS)"'

$(BOARD_OBJECTS): $(BUILD)/host/boards/%.o: tools/board_facts.c $(BOARD_SETTINGS) boards \
		$(BOARDS:%=boards/%) hal/displays hal/controls $(HOST_SETTINGS) | setup
	$(call announce,CC)
	$(Q)$(CC) $(HOST_STANDARD) $(call board_facts,$*) $(HOST_CPPFLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP \
		-c $< -o $@
