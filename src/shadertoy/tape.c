#include "shadertoy/tape.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS_A_RUN = 4, BITS_A_RUN = 32 * WORDS_A_RUN, WIDTH_BITS = 6, DEEPEST_SEARCH = 64 };

// Value i of a run is base + i * slope + a correction of `width` bits, modulo 2^32.
typedef struct run {
  size_t first, count;
  int64_t base, slope;
  int width;
} run;

typedef struct cutting {
  const uint32_t *values;
  run *runs; // room for one a value
  size_t count;
} cutting;

static run fit_at_slope(const uint32_t *values, size_t first, size_t count, int64_t slope) {
  int64_t least = INT64_MAX, most = INT64_MIN;
  for (size_t i = 0; i < count; i++) {
    int64_t off = values[first + i] - (int64_t)i * slope;
    if (off < least) least = off;
    if (off > most) most = off;
  }
  return (run){first, count, least, slope, txs_bit_length(most - least)};
}

static run fit(const uint32_t *values, size_t first, size_t count) {
  int64_t rise = (int64_t)values[first + count - 1] - values[first];
  run level = fit_at_slope(values, first, count, 0);
  run sloping = fit_at_slope(values, first, count, count > 1 ? rise / (int64_t)(count - 1) : 0);
  return sloping.width < level.width ? sloping : level;
}

// How many values come before the step that strays furthest from the slope.
static size_t sharpest_turn(const uint32_t *values, run whole) {
  size_t best = 1;
  int64_t furthest = -1;
  for (size_t i = 1; i < whole.count; i++) {
    const uint32_t *value = &values[whole.first + i];
    int64_t stray = llabs((int64_t)value[0] - value[-1] - whole.slope);
    if (stray > furthest || (stray == furthest && i <= whole.count / 2)) {
      furthest = stray;
      best = i;
    }
  }
  return best;
}

// Adds one run, or the runs of both sides of its sharpest turn if those are smaller. Returns bits.
// NOLINTNEXTLINE(misc-no-recursion): past DEEPEST_SEARCH it halves
static size_t cut(cutting *column, size_t first, size_t count, int depth) {
  run whole = fit(column->values, first, count);
  size_t bits = BITS_A_RUN + count * whole.width, before = column->count;
  if (bits > 2 * BITS_A_RUN) {
    size_t left = depth < DEEPEST_SEARCH ? sharpest_turn(column->values, whole) : count / 2;
    size_t apart = cut(column, first, left, depth + 1);
    apart += cut(column, first + left, count - left, depth + 1);
    if (apart < bits) return apart;
  }
  column->runs[before] = whole;
  column->count = before + 1;
  return bits;
}

// Returns the place, in bits, after its corrections.
static size_t write_run(uint32_t *words, size_t header, size_t place, const uint32_t *values,
                        run each) {
  words[header] = (uint32_t)each.first;
  words[header + 1] = (uint32_t)each.base;
  words[header + 2] = (uint32_t)each.slope;
  words[header + 3] = (uint32_t)(place << WIDTH_BITS | each.width);
  for (size_t i = 0; i < each.count; i++, place += each.width) {
    uint64_t correction = values[each.first + i] - each.base - (int64_t)i * each.slope;
    words[place / 32] |= (uint32_t)(correction << place % 32);
    words[place / 32 + 1] |= (uint32_t)(correction << place % 32 >> 32);
  }
  return place;
}

txs_result txs_tape_add(txs_tape *tape, const char *name, const uint32_t *values, size_t count) {
  enum { SPILL = 2 }; // words past the last that write_run may touch
  cutting column = {values, malloc(count * sizeof(run))};
  if (!column.runs) return TXS_OUT_OF_MEMORY();
  size_t start = tape->count, size = (cut(&column, 0, count, 0) + 31) / 32;
  txs_result result =
      txs_reserve(&tape->words, &tape->capacity, start + size + SPILL, sizeof *tape->words);
  if (result == TXS_OK) {
    memset(tape->words + start, 0, (size + SPILL) * sizeof *tape->words);
    size_t place = 32 * (start + column.count * WORDS_A_RUN);
    for (size_t i = 0; i < column.count; i++)
      place = write_run(tape->words, start + i * WORDS_A_RUN, place, values, column.runs[i]);
    tape->count += size;
    txs_bytes_print(&tape->columns, "const ivec2 %s_COLUMN = ivec2(%zu, %zu);\n", name, start,
                    column.count);
  }
  free(column.runs);
  return result;
}
