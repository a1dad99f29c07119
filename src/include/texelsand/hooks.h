/* Your own rules in GLSL, and the guide that they can steer by. Include texelsand.h, not this. */
#ifndef TEXELSAND_HOOKS_H
#define TEXELSAND_HOOKS_H

/* Sets the world's GLSL hook (docs/hooks.md); null source removes it. `name` is the file that
 * errors cite. After TXS_ERROR_SHADER the world goes on with the hook that it had. */
TXS_API txs_result txs_set_hook(txs_world *world, const char *name, const char *source);
#define TXS_HOOK_VALUES 16
/* Sets hookValue(index), for a hook to read. */
TXS_API txs_result txs_set_hook_value(txs_world *world, int index, int32_t value);

/* The guide is a distance field to a goal, round walls and costly materials. Each round spreads it
 * by one block, on the GPU. A hook reads it with guideDirection() and guideDistance(). */
typedef struct txs_guide_desc {
  double x, y; /* the goal */
  int spacing; /* texels on a block's side, 1 to 16; default 2. Changing it starts afresh */
  int every;   /* steps from one round to the next; default 1 */
  uint8_t tolls[TXS_MAX_MATERIALS + 1]; /* by material: the texels of detour that one is worth */
  uint64_t reserved[4];
} txs_guide_desc;

/* Starts the guide or moves its goal; null stops it. */
TXS_API txs_result txs_set_guide(txs_world *world, const txs_guide_desc *desc);
/* Spreads it by some rounds at once, as when a level begins. */
TXS_API txs_result txs_spread_guide(txs_world *world, int rounds);

#endif
