#include "tools/forms/picture/lattice.h"

#include <complex.h>
#include <math.h>

constexpr int MAX_PEAKS = 4 * LATTICE_MAX_CELLS;
constexpr float MIN_PEAK_SHARE = 0.04F; /* of the longest edge */
constexpr int SPARE_LINES = 3;          /* that may lie beyond either end of the frame */
constexpr double MIN_PITCH = 2.4;
constexpr int STEPS_PER_CELL = 24;
constexpr double MIN_AGREEMENT = 0.6;
constexpr double MIN_FILLING = 0.2; /* all the walls of a small maze may run the other way */
constexpr double MAX_SQUARE_ERROR = 0.06;

/* A straight edge, or several in a row. Wound round a circle once per pitch, edges add up where the
 * pitch is right, and the angle of their sum is their place within it. */
struct peak {
    enum edge edge;
    double at, pixels;
    double complex wound, turn; /* a turn takes it to the next pitch */
};

struct peaks {
    int count;
    double pixels;
    struct peak of[MAX_PEAKS];
};

/* Smoothing spreads an edge over neighbouring places, so each run of those is one peak. */
static void find_peaks(struct peaks *peaks, const struct edges *edges)
{
    float least = 0;
    for (int at = edges->from; at < edges->to; at++) {
        least = MAX(least, MIN_PEAK_SHARE * edges->pixels[EDGE_INTO_WALL][at]);
    }
    for (enum edge edge = EDGE_INTO_WALL; edge <= EDGE_OUT_OF_WALL; edge++) {
        for (int at = edges->from; at < edges->to && peaks->count < MAX_PEAKS; at++) {
            double pixels = 0;
            double moment = 0;
            for (; edges->pixels[edge][at] > least; at++) {
                pixels += edges->pixels[edge][at];
                moment += edges->pixels[edge][at] * (double)at;
            }
            if (pixels > 0) {
                double turns = moment / pixels / (edges->to - edges->from) / STEPS_PER_CELL;
                peaks->of[peaks->count++] = (struct peak){edge, moment / pixels, pixels, pixels,
                                                          cexp(2 * G_PI * I * turns)};
                peaks->pixels += pixels;
            }
        }
    }
}

/* Counts the lines from the first with an edge to the last, and the share of those that have one.
 */
static void measure_filling(struct lattice *lattice, const struct peaks *peaks)
{
    double pixels[LATTICE_MAX_CELLS + 2 * SPARE_LINES] = {};
    double wall = lattice->wall - (lattice->wall > 0.7 * lattice->pitch ? lattice->pitch : 0);
    for (const struct peak *peak = peaks->of; peak < peaks->of + peaks->count; peak++) {
        double place = peak->at - lattice->into - (peak->edge == EDGE_OUT_OF_WALL ? wall : 0);
        if (fabs(remainder(place, lattice->pitch)) < 1 + lattice->pitch / 12) {
            pixels[lround(place / lattice->pitch) + SPARE_LINES] += peak->pixels;
        }
    }
    int filled = 0;
    for (int line = 0, first = 0; line < (int)G_N_ELEMENTS(pixels); line++) {
        if (pixels[line] > 0.3 * lattice->pitch) {
            first = filled++ == 0 ? line : first;
            lattice->lines = line - first + 1;
        }
    }
    lattice->filling = (double)filled / MAX(1, lattice->lines);
}

static struct lattice lattice_at(double pitch, const struct peaks *peaks, int from)
{
    double complex sums[2] = {};
    for (const struct peak *peak = peaks->of; peak < peaks->of + peaks->count; peak++) {
        sums[peak->edge] += peak->pixels * cexp(2 * G_PI * I * peak->at / pitch);
    }
    double into = carg(sums[EDGE_INTO_WALL]) / (2 * G_PI) * pitch;
    double out_of = carg(sums[EDGE_OUT_OF_WALL]) / (2 * G_PI) * pitch;
    return (struct lattice){.pitch = pitch,
                            .into = from + fmod(fmod(into - from, pitch) + pitch, pitch),
                            .wall = fmod(out_of - into + pitch, pitch)};
}

/* Takes the edges to the next pitch. Returns how well they then agree, up to 1. */
static double wind_on(struct peaks *peaks)
{
    double complex sums[2] = {};
    for (struct peak *peak = peaks->of; peak < peaks->of + peaks->count; peak++) {
        peak->wound *= peak->turn;
        sums[peak->edge] += peak->wound;
    }
    return (cabs(sums[0]) + cabs(sums[1])) / peaks->pixels;
}

int lattice_fit(const struct edges *edges, struct lattice fits[LATTICE_MAX_FITS])
{
    struct peaks peaks = {};
    find_peaks(&peaks, edges);
    double length = edges->to - edges->from;
    double most_cells = MIN(MIN(LATTICE_MAX_CELLS, length / MIN_PITCH), 4 * peaks.count);
    double before = 1;
    double agreement = 1;
    int count = 0;
    for (int step = 0; step < STEPS_PER_CELL * most_cells && count < LATTICE_MAX_FITS; step++) {
        double after = wind_on(&peaks);
        if (before < agreement && after <= agreement && agreement >= MIN_AGREEMENT) {
            /* The top of a parabola: a whole step would miss the thin walls of large cells. */
            double top = step + (before - after) / (2 * (before - 2 * agreement + after));
            fits[count] = lattice_at(length * STEPS_PER_CELL / top, &peaks, edges->from);
            measure_filling(&fits[count], &peaks);
            count += fits[count].lines > 1 && fits[count].filling > MIN_FILLING;
        }
        before = agreement;
        agreement = after;
    }
    return count;
}

static bool is_evident(const struct lattice *lattice)
{
    return lattice->lines >= 3 && lattice->filling >= EDGES_MIN_FILLING;
}

bool lattice_is_square(double across, double down)
{
    return fabs(across / down - 1) < MAX_SQUARE_ERROR;
}

/* A row of cells between thin walls may have none that run along it, and so no edge. */
static bool has_thin_walls(const struct lattice *lattice)
{
    return lattice->wall > 0.7 && lattice->wall < lattice->pitch / 4 && lattice->lines > 3 &&
           lattice->filling > 0.6;
}

bool lattices_are_evident(const struct lattice pair[AXIS_COUNT])
{
    const struct lattice *across = &pair[AXIS_X];
    const struct lattice *down = &pair[AXIS_Y];
    if (lattice_is_square(across->pitch, down->pitch)) {
        return is_evident(across) || is_evident(down) ||
               (has_thin_walls(across) && has_thin_walls(down));
    }
    double unlike = remainder(across->wall / across->pitch - down->wall / down->pitch, 1);
    return is_evident(across) && is_evident(down) && fabs(unlike) < 0.16;
}
