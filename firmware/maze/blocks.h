/* The flood's memory layout, which blocks.c loads, flood.c labels and the others read.
 *
 * Colour the grid like a chessboard. Every move changes colour, so the flood advances two tiles at
 * a time, from the "nodes" (x + y even) across the "links" between them, and lists only nodes.
 *
 * One byte holds a block of 2x2 tiles, so every neighbour is at constant bits:
 *
 *     top left node      bits 7, 6 and 3        top right link     bit 2
 *     bottom left link   bit 1                  bottom right node  bits 5, 4 and 0
 *
 * A tile whose bits are all 0 is open: floor that the flood has not reached. A wall has just its
 * lowest bit set, and so has a link once it is crossed. The six other values of a node are its
 * label, the distance to an exit modulo 6. Nodes two moves apart differ by at most 2, so that is
 * enough to tell downhill. */
#ifndef MAZE_BLOCKS_H
#define MAZE_BLOCKS_H

#include "inlining.h"
#include "maze/flood.h"

#define BLOCK_WALL_BITS 0x0F
#define BLOCK_LINK_BITS 0x06

/* A label is kept for both nodes at once: 0x50, 0xA0 or 0xF0, plus these for an odd distance. */
#define BLOCK_ODD        0x09
#define BLOCK_LABEL_ZERO 0x50
#define BLOCK_LABEL_FOUR 0xF0

HOT uint8_t block_label_two_after(uint8_t label)
{
    return (uint8_t)(label + (label >= BLOCK_LABEL_FOUR ? 0x60 : 0x50));
}

HOT bool block_is_link(struct tile tile)
{
    return ((tile.x ^ tile.y) & 1U) != 0;
}

/* The bits of the tile at x,y; as a macro for tables. */
#define BLOCK_BITS(x, y) (((y) & 1) ? (((x) & 1) ? 0x31 : 0x02) : (((x) & 1) ? 0x04 : 0xC8))

HOT uint8_t block_bits(uint8_t x, uint8_t y)
{
    return BLOCK_BITS(x, y);
}

/* For the top left (n = 0) or the bottom right (n = 1) node. */
HOT bool block_has_label(uint8_t block, uint8_t n, uint8_t label)
{
    return ((block ^ label) & block_bits(n, n)) == 0;
}

/* The block of a tile that is in the grid or one step outside it, and the tile's bits there. */
uint8_t *block_of(const struct flood *flood, struct tile tile);
uint8_t block_bits_of(struct tile tile);

/* The last block before `block` with a node of this label that may have an open link, or NULL.
 * That can be a node from six moves earlier, harmlessly: its own links are closed. */
uint8_t *blocks_find(const struct flood *flood, uint8_t *block, uint8_t label);

/* Fills the blocks from the maze. Returns whether any top left node is floor. */
bool blocks_load(const struct flood *flood, const struct maze *maze);

/* ---- downhill.c ---- */

#define BLOCK_NO_SIDE (WEST + 1)

uint8_t block_label_of(uint16_t distance);

/* The first side on which a link has a node with this label, or BLOCK_NO_SIDE. */
uint8_t blocks_side_with_label(const struct flood *flood, struct tile link, uint8_t label);

/* ---- flood.c ---- */

#define FLOOD_UNTIL_FOUND UINT16_MAX

/* Floods the floor of `maze` from the exits of `flood->maze`: until it reaches `from`, or with any
 * other `flood->limit` than FLOOD_UNTIL_FOUND, until it has labelled nodes at least that far. */
void flood_spread(struct flood *flood, const struct maze *maze, struct tile from, void *memory);

/* Expands those nodes of a block that have `label`, and lists what they reach at `end`. Returns the
 * new end. */
uint8_t **flood_expand_block(uint8_t **end, uint8_t *block, uint8_t label, uint8_t next_label,
                             uint8_t columns);

#endif
