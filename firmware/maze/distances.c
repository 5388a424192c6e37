/* A number for each tile would take four times the chip's RAM. The flood's labels (blocks.h) give a
 * node's distance only modulo 6, but they show the way downhill, so it can be counted off.
 *
 * To keep those walks short, each group of four blocks has a milestone: one node whose count is
 * remembered, in the four low half-bytes that a finished flood no longer needs. */
#include "maze/distances.h"

#include "maze/blocks.h"
#include "maze/waves.h"

#include <stddef.h>

#define GROUP      4
#define LABEL_BITS 0xF0U
#define SPARE_BITS 0x0FU

/* A node's rank is its distance / 2 + 1, and its label is then its rank modulo 3, from 1 to 3. */
#define UNKNOWN 0

void distances_start(struct flood *flood, const struct maze *maze, void *memory)
{
    waves_flood(flood, maze, FLOOD_UNTIL_FOUND - 1, memory);
    for (uint8_t *block = flood->blocks; block != flood->blocks_end + GROUP - 1; block++) {
        *block &= LABEL_BITS;
    }
}

/* From 1 to 3, or 0 for a wall or a node out of reach. */
static uint8_t label_at(const struct flood *flood, struct tile node)
{
    uint8_t labels = *block_of(flood, node) >> 4;
    return (node.x & 1U) ? labels & 3U : labels >> 2;
}

/* Whether a node has this label, or a link has such a node beside it. `*tile` becomes that node. */
static bool has_label(const struct flood *flood, struct tile *tile, uint8_t label)
{
    if (!block_is_link(*tile)) {
        return label_at(flood, *tile) == label;
    }
    for (uint8_t side = NORTH; side <= WEST; side++) {
        struct tile node = tile_step(*tile, (enum direction)side);
        if (label_at(flood, node) == label) {
            *tile = node;
            return true;
        }
    }
    return false;
}

/* Moves `*node` two moves nearer the start. False for a node of rank 1. */
static bool step_downhill(const struct flood *flood, struct tile *node)
{
    uint8_t label = label_at(flood, *node);
    label = label > 1 ? label - 1 : 3;
    for (uint8_t side = NORTH; side <= WEST; side++) {
        struct tile link = tile_step(*node, (enum direction)side);
        if (maze_is_floor(flood->maze, link) && has_label(flood, &link, label)) {
            *node = link;
            return true;
        }
    }
    return false;
}

/* The node's group if the node is its milestone, or else NULL. The milestone is the first labelled
 * node from a place that varies, so that no straight corridor misses them all. */
static uint8_t *group_of_milestone(const struct flood *flood, struct tile node)
{
    const uint8_t *block = block_of(flood, node);
    const uint16_t number = (uint16_t)(block - flood->blocks) / GROUP;
    uint8_t *group = flood->blocks + number * GROUP;
    uint8_t place = (uint8_t)((uint8_t)number * 157U) >> 6;
    while ((group[place % GROUP] & LABEL_BITS) == 0) {
        place++;
    }
    if (block != &group[place % GROUP]) {
        return NULL;
    }
    /* Of two labelled nodes in that block, it is the bottom right one. */
    return (node.x & 1U) || (*block & block_bits(1, 1) & LABEL_BITS) == 0 ? group : NULL;
}

static uint16_t recall(const uint8_t *group)
{
    uint8_t low = (uint8_t)(group[1] << 4) | (group[0] & SPARE_BITS);
    uint8_t high = group[2] & SPARE_BITS;
    return (uint16_t)(high << 8 | low);
}

static void remember(uint8_t *group, uint16_t rank)
{
    for (; rank != 0; rank >>= 4) {
        *group++ |= rank & SPARE_BITS;
    }
}

/* Walks down to a milestone that is known, or to the start. If it passed others, it walks again to
 * tell them their ranks. */
static uint16_t rank_of(const struct flood *flood, struct tile first)
{
    for (uint16_t rank = UNKNOWN;;) {
        struct tile node = first;
        uint16_t steps = 0;
        uint16_t known = UNKNOWN;
        bool left_unknown = false;
        do {
            uint8_t *group = group_of_milestone(flood, node);
            if (group != NULL) {
                known = recall(group);
                if (known != UNKNOWN) {
                    break;
                }
                if (rank != UNKNOWN) {
                    remember(group, rank - steps);
                } else {
                    left_unknown = true;
                }
            }
            steps++;
        } while (step_downhill(flood, &node));
        rank = known + steps;
        if (!left_unknown) {
            return rank;
        }
    }
}

SMALLER_AS_CALL uint16_t distances_of(const struct flood *flood, struct tile tile, uint16_t beside)
{
    const bool is_link = block_is_link(tile);
    if (tile_equal(tile, flood->maze->start)) {
        return 0;
    }
    if (beside == DISTANCE_NONE) {
        struct tile node = tile;
        uint8_t label = 3;
        while (label > 0 && !has_label(flood, &node, label)) {
            label--;
        }
        if (label == 0) {
            return DISTANCE_NONE;
        }
        beside = (uint16_t)((rank_of(flood, node) - 1) * 2 + block_is_link(flood->maze->start));
        if (!is_link) {
            return beside;
        }
    }
    /* The tile is one move nearer the start than its neighbour, or one farther. A node's label says
     * which; a link is nearer if it leads on to a node that is nearer still. */
    const uint8_t nearer = (uint8_t)((beside + 5 - is_link) / 2 % 3 + 1);
    return has_label(flood, &tile, nearer) ? beside - 1 : beside + 1;
}
