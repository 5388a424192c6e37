/* Seeded chance for tests: the same seed gives the same numbers everywhere. */
#ifndef TESTS_SUPPORT_DICE_H
#define TESTS_SUPPORT_DICE_H

#include <stdint.h>

/* Start as `struct dice dice = {seed}`, with any seed. */
struct dice {
    uint64_t state;
};

/* From `lowest` to `highest`, both included. The generator is SplitMix64. */
static inline int dice_roll(struct dice *dice, int lowest, int highest)
{
    uint64_t mixed = dice->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return lowest + (int)((mixed ^ mixed >> 31) % (uint64_t)(highest - lowest + 1));
}

static inline bool dice_percent(struct dice *dice, int percent)
{
    return dice_roll(dice, 1, 100) <= percent;
}

#endif
