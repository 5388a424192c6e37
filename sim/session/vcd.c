#include "sim/session/vcd.h"

#include "sim/session/recording.h"

#include <inttypes.h>

#define SIGNATURE "$version mazesim"

/* The coarsest unit that shows an 8 MHz clock. Viewers spend memory on every unit. */
constexpr unsigned UNITS_PER_SECOND = 100'000'000;

struct change {
    uint64_t cycle;
    int signal;
    bool high;
};

struct vcd {
    struct toy *toy;
    struct toy_observer observer;
    struct recording recording;
    GArray *waiting; /* in order of time */
    uint64_t written_time;
};

static void write_time(struct vcd *vcd, uint64_t cycle)
{
    uint32_t hz = toy_board(vcd->toy)->clock_hz;
    uint64_t time = cycle / hz * UNITS_PER_SECOND + cycle % hz * UNITS_PER_SECOND / hz;
    if (time > vcd->written_time) {
        vcd->written_time = time;
        fprintf(vcd->recording.file, "#%" PRIu64 "\n", time);
    }
}

static void write_level(const struct vcd *vcd, int signal, bool high)
{
    fprintf(vcd->recording.file, "%d%c\n", high, 'a' + signal);
}

/* Changes wait for those that came before them, but are reported later. */
static void write_settled(struct vcd *vcd, uint64_t now)
{
    guint count = 0;
    for (; count < vcd->waiting->len; count++) {
        struct change change = g_array_index(vcd->waiting, struct change, count);
        if (change.cycle + TOY_LATEST_EDGE_CYCLES > now) {
            break;
        }
        write_time(vcd, change.cycle);
        write_level(vcd, change.signal, change.high);
    }
    g_array_remove_range(vcd->waiting, 0, count);
}

static void add(struct vcd *vcd, uint64_t cycle, int signal, bool high)
{
    guint place = vcd->waiting->len;
    while (place > 0 && g_array_index(vcd->waiting, struct change, place - 1).cycle > cycle) {
        place--;
    }
    g_array_insert_vals(vcd->waiting, place, &(struct change){cycle, signal, high}, 1);
}

static void record_wire(void *data, struct toy *toy, enum toy_wire wire, uint32_t cycles_ago)
{
    struct vcd *vcd = data;
    uint64_t now = recording_now(&vcd->recording, toy);
    add(vcd, now - cycles_ago, (int)wire, toy_wire_is_high(toy, wire));
    write_settled(vcd, now);
}

/* Every signal is one bit wide: sigrok reads nothing from a file that has a wider one. */
static void write_header(const struct vcd *vcd)
{
    static const char *const names[] = {"cs", "buzzer", "sck", "mosi", "din", "sda", "scl"};
    FILE *file = vcd->recording.file;
    fputs(SIGNATURE " " MAZETOY_VERSION " $end\n$timescale 10 ns $end\n$scope module toy $end\n",
          file);
    for (int wire = 0; wire < TOY_WIRE_COUNT; wire++) {
        if (toy_has_wire(vcd->toy, (enum toy_wire)wire)) {
            fprintf(file, "$var wire 1 %c %s $end\n", 'a' + wire,
                    wire < TOY_WIRE_CS ? toy_button_name((enum board_button)wire)
                                       : names[wire - TOY_WIRE_CS]);
        }
    }
    fputs("$upscope $end\n$enddefinitions $end\n#0\n", file);
    for (int wire = 0; wire < TOY_WIRE_COUNT; wire++) {
        if (toy_has_wire(vcd->toy, (enum toy_wire)wire)) {
            write_level(vcd, wire, toy_wire_is_high(vcd->toy, (enum toy_wire)wire));
        }
    }
}

struct vcd *vcd_open(struct toy *toy, const char *path, GError **error)
{
    g_autofree struct vcd *vcd = g_new0(struct vcd, 1);
    if (!recording_open(&vcd->recording, path, SIGNATURE, 0, error)) {
        return nullptr;
    }
    vcd->toy = toy;
    vcd->waiting = g_array_new(FALSE, FALSE, sizeof(struct change));
    vcd->observer = (struct toy_observer){vcd, .wire_changed = record_wire};
    toy_observe(toy, &vcd->observer);
    write_header(vcd);
    return g_steal_pointer(&vcd);
}

bool vcd_close(struct vcd *vcd, bool keep, GError **error)
{
    toy_unobserve(vcd->toy, &vcd->observer);
    write_settled(vcd, UINT64_MAX);
    write_time(vcd, recording_now(&vcd->recording, vcd->toy) + 1);
    bool closed = recording_close(&vcd->recording, keep, error);
    g_array_unref(vcd->waiting);
    g_free(vcd);
    return closed;
}
