// The host's side of glsl/rules/cell.glsl, slot.glsl and action.glsl, and of their units.
#ifndef TXS_SIM_CELL_H
#define TXS_SIM_CELL_H

#include "texelsand.h"

#include <math.h>

enum {
  TXS_TEXEL = 65536,
  TXS_TOP_VELOCITY = 32000,
  TXS_FINE = 4096, // forces are in 1/TXS_FINE of a velocity unit a step
  TXS_DEFAULT_CLASS = 1,
  TXS_LIST_WIDTH = 1024,
};

// Words of the tracking buffer.
enum { TXS_SLOT_UNUSED, TXS_SLOT_GONE, TXS_SLOT_SKIPPED };
#define TXS_SLOT_ALIVE 0x80000000U

typedef struct txs_cell {
  uint32_t offset, velocity, id, kind;
} txs_cell;

typedef struct txs_data_texel {
  txs_color color;
  int32_t home_x, home_y;
  uint32_t colored_material; // an inspection has the particle's texel here instead
} txs_data_texel;

typedef struct txs_event_texel {
  uint32_t id_or_step, other, position, what;
} txs_event_texel;

// All that the GPU holds about one particle.
typedef struct txs_record {
  txs_cell cell;
  txs_data_texel data;
  uint32_t user[TXS_USER_WORDS];
  txs_event_texel latest;
} txs_record;

static inline uint32_t txs_pack_pair(int x, int y) {
  return ((uint32_t)x & 0xFFFFU) | (uint32_t)y << 16;
}
static inline int txs_low(uint32_t pair) { return (int)(pair & 0xFFFFU); }
static inline int txs_high(uint32_t pair) { return (int)(pair >> 16); }
static inline int txs_signed(int half) { return half < 0x8000 ? half : half - 0x10000; }

static inline uint32_t txs_pack_kind(txs_material material, int size_class) {
  return (uint32_t)material | (uint32_t)size_class << 8;
}
static inline txs_material txs_cell_material(txs_cell cell) { return (int)(cell.kind & 0xFFU); }
static inline int txs_cell_class(txs_cell cell) { return (int)(cell.kind >> 8 & 0xFU); }
static inline int txs_cell_counter(txs_cell cell) { return (int)(cell.kind >> 12 & 0xFFU); }
static inline txs_action txs_cell_action(txs_cell cell) { return (int)(cell.kind >> 20 & 0x3FU); }
static inline bool txs_cell_has_stray_bits(txs_cell cell) { return cell.kind >> 26 != 0; }

static inline double txs_class_diameter(int size_class) { return (size_class + 3) / 3.0; }

static inline int txs_round(double value) { return (int)lround(value); }
static inline double txs_clamp(double value, double least, double most) {
  return fmin(fmax(value, least), most);
}
// The nearest coordinate whose distance from any particle is below 2^30 units.
static inline double txs_within_reach(double at) {
  return txs_clamp(at, -0.5 * TXS_MAX_WORLD_SIDE, 1.5 * TXS_MAX_WORLD_SIDE);
}
static inline int txs_min(int a, int b) { return a < b ? a : b; }
static inline int txs_max(int a, int b) { return a > b ? a : b; }
static inline int txs_divide_up(int count, int by) { return (count + by - 1) / by; }
// Not hypot, whose last bit differs between C libraries.
static inline double txs_length(double x, double y) { return sqrt(x * x + y * y); }

// For the host's own random choices, which keep no state either.
static inline uint32_t txs_scramble(uint32_t bits) {
  bits = (bits ^ bits >> 16) * 0x7FEB352DU;
  bits = (bits ^ bits >> 15) * 0x846CA68BU;
  return bits ^ bits >> 16;
}
// From -1 to 1; advances `bits` for the next draw.
static inline double txs_draw_signed(uint32_t *bits) {
  *bits = txs_scramble(*bits + 0x9E3779B1U);
  return (*bits + 0.5) / 2147483648.0 - 1;
}

#endif
