/* The RAM that each display's driver takes, beside the libraries' frame buffers. */
#include "tests/bench/bench.h"
#include "tests/bench/figures.h"

constexpr int MOST_BYTES = 160;

static const char *peer_of(const char *display)
{
    if (g_str_equal(display, "ws2812")) {
        return "768 NeoPixel, FastLED";
    }
    return g_str_equal(display, "ssd1306") ? "1,024 Adafruit, 128 U8g2" : "-";
}

/* The driver is linked alone, so its variables are all that lie in RAM. */
static unsigned ram_of(const char *display)
{
    g_autofree char *path = g_strdup_printf("build/tests/bench/%s.elf", display);
    g_autoptr(GPtrArray) symbols = symbols_read(path, nullptr);
    assert_non_null(symbols);
    return symbols_find(symbols, "__bss_end")->address -
           symbols_find(symbols, "__data_start")->address;
}

void bench_driver_figures(void)
{
    for (const GList *item = boards_all(); item != nullptr; item = item->next) {
        const char *display = ((const struct board *)item->data)->display;
        g_autofree char *image = g_strconcat(BOARDS_DEFAULT "-", display, nullptr);
        if (g_str_equal(((const struct board *)item->data)->name, image)) {
            g_autofree char *name = g_strconcat("RAM of the driver, ", display, nullptr);
            figures_add((struct job){name, BYTES, MOST_BYTES, NO_GOAL, peer_of(display)},
                        ram_of(display));
        }
    }
}
