// Fixed-point units, and arithmetic that comes out the same on every host.
#ifndef TXS_BASE_FIXED_H
#define TXS_BASE_FIXED_H

#include "texelsand.h"

#include <math.h>

#define TXS_COUNT(array) (sizeof(array) / sizeof *(array))

// As in glsl/rules/cell.glsl and force.glsl.
enum {
  TXS_TEXEL = 65536,
  TXS_TOP_VELOCITY = 32000,
  TXS_FINE = 4096, // forces are in 1/TXS_FINE of a velocity unit a step
};

typedef struct txs_area {
  int x, y, width, height;
} txs_area;

// In 2D, it is one slice deep.
typedef struct txs_volume {
  int x, y, z, width, height, depth;
} txs_volume;

static inline txs_volume txs_volume_of(txs_area area) {
  return (txs_volume){area.x, area.y, 0, area.width, area.height, 1};
}
static inline txs_area txs_area_of(txs_volume box) {
  return (txs_area){box.x, box.y, box.width, box.height};
}

static inline uint32_t txs_pack_pair(int x, int y) {
  return ((uint32_t)x & 0xFFFFU) | (uint32_t)y << 16;
}
static inline int txs_low(uint32_t pair) { return (int)(pair & 0xFFFFU); }
static inline int txs_high(uint32_t pair) { return (int)(pair >> 16); }
static inline int txs_signed(int half) { return half < 0x8000 ? half : half - 0x10000; }

static inline bool txs_bit(const uint8_t *bits, size_t i) { return bits[i / 8] >> i % 8 & 1; }
static inline void txs_set_bit(uint8_t *bits, size_t i) { bits[i / 8] |= 1U << i % 8; }
// Sets up to `most` bits from `first` on, but stops at one that is set. Returns how many.
static inline int txs_claim_bits(uint8_t *bits, size_t first, int most) {
  size_t at = first, end = first + most;
  while (at < end && !txs_bit(bits, at)) {
    bool whole_byte = at % 8 == 0 && at + 8 <= end && bits[at / 8] == 0;
    bits[at / 8] |= whole_byte ? 0xFFU : 1U << at % 8;
    at += whole_byte ? 8 : 1;
  }
  return (int)(at - first);
}

static inline int txs_round(double value) { return (int)lround(value); }
// The same without a call, for a value that is sure to fit.
static inline int txs_round_quickly(double value) {
  int whole = (int)value;
  return whole + (value - whole >= 0.5) - (value - whole <= -0.5);
}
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

// From texels/s^2, within +-limit.
static inline int txs_force_from(double rate, double acceleration, int limit) {
  return txs_round(txs_clamp(acceleration / (rate * rate) * TXS_TEXEL * TXS_FINE, -limit, limit));
}

// An area with a margin round it, cut to a grid of width x height.
static inline txs_area txs_grown(txs_area area, int margin, int width, int height) {
  int x = txs_max(area.x - margin, 0), y = txs_max(area.y - margin, 0);
  return (txs_area){x, y, txs_min(area.x + area.width + margin, width) - x,
                    txs_min(area.y + area.height + margin, height) - y};
}

// The same with three axes. The grid starts at the origin.
static inline txs_volume txs_grown_volume(txs_volume box, int margin, txs_volume grid) {
  txs_area area = txs_grown(txs_area_of(box), margin, grid.width, grid.height);
  int z = txs_max(box.z - margin, 0), back = txs_min(box.z + box.depth + margin, grid.depth);
  return (txs_volume){area.x, area.y, z, area.width, area.height, back - z};
}

static inline size_t txs_volume_size(txs_volume box) {
  return (size_t)box.width * box.height * box.depth;
}
// Among the texels of a box, row by row and slice by slice.
static inline size_t txs_index_in(const txs_volume *box, int x, int y, int z) {
  return ((size_t)(z - box->z) * box->height + y - box->y) * box->width + x - box->x;
}
// Runs a statement with the y and z of each row of a box.
#define TXS_EACH_ROW(row_y, row_z, box)                                                            \
  for (int(row_z) = (box).z; (row_z) < (box).z + (box).depth; (row_z)++)                           \
    for (int(row_y) = (box).y; (row_y) < (box).y + (box).height; (row_y)++)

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
