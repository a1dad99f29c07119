// Sand runs out through a slot or a round hole in a flat floor, at a rate that does not depend on
// how much is left.
#include "lab/apparatus.h"

enum { FLOOR_THICKNESS = 2, SAMPLES = 11, FIRST_STEADY = 1, HALFWAY = 6 };

// Beverloo's constants. Studies of discs give a C of 1.22 to 1.46, and this is the middle.
#define DISCS_C 1.34
#define DISCS_K 2.2
// Those of spheres, by their published ranges.
#define LEAST_C 0.55
#define MOST_C 0.65
#define LEAST_K 1.0
#define MOST_K 2.0
#define SPHERES_C ((LEAST_C + MOST_C) / 2)
#define SPHERES_K ((LEAST_K + MOST_K) / 2)
#define SPHERES_EXPONENT 2.5

// Both are in units of the grain's diameter, gravity and the bulk density.
static double flow_for_slot(double slot) { return DISCS_C * pow(fmax(slot - DISCS_K, 0), 1.5); }
static double flow_for_hole(double hole) {
  return SPHERES_C * pow(fmax(hole - SPHERES_K, 0), SPHERES_EXPONENT);
}

static double share_left(double share_of_time) { return 1 - share_of_time; }

static void run(const setting *on, lab_case given, outcome *result) {
  box in = make_hopper(on, given, FLOOR_THICKNESS);
  settle_sand(&in, layer_of(&in, HEADROOM, given.height), given);
  bulk full = bulk_above(&in, HEADROOM + given.height);
  double grain = TXS_DEFAULT_SIZE;
  double unit = full.density * sqrt(given.gravity * pow(grain, given.depth ? 5 : 3));
  double law = (given.depth ? flow_for_hole : flow_for_slot)(given.slot / grain) * unit;
  double emptying = full.count / law, share_watched = given.depth ? 0.25 : 0.5;
  double start = seconds_of(&in), pitch = share_watched * emptying / SAMPLES;
  open_slot(&in, given, FLOOR_THICKNESS);
  if (given.depth) start += 2 * sqrt(given.slot / given.gravity); // spheres take that to loosen

  double left[SAMPLES + 1];
  for (int i = 0; i <= SAMPLES; i++) {
    run_until(&in, start + i * pitch);
    left[i] = bulk_above(&in, HEADROOM + given.height).count;
    add_point(&result->traces[1], i * pitch * law / left[0], left[i] / left[0]);
  }
  txs_world_destroy(in.world);

  double early = (left[FIRST_STEADY] - left[HALFWAY]) / ((HALFWAY - FIRST_STEADY) * pitch);
  double late = (left[HALFWAY] - left[SAMPLES]) / ((SAMPLES - HALFWAY) * pitch);
  add_reading(result, (reading){"flow", (early + late) / 2, law});
  add_reading(result, (reading){"late flow, against early", late, early});
  add_point(&result->traces[0], given.slot / grain, (early + late) / 2 / unit);
}

typedef struct straight_line {
  double slope, intercept;
} straight_line;

// By least squares.
static straight_line line_through(const trace *points) {
  double mean_x = 0, mean_y = 0, spread = 0, rise = 0;
  for (int i = 0; i < points->count; i++) {
    mean_x += points->x[i] / points->count;
    mean_y += points->y[i] / points->count;
  }
  for (int i = 0; i < points->count; i++) {
    spread += (points->x[i] - mean_x) * (points->x[i] - mean_x);
    rise += (points->x[i] - mean_x) * (points->y[i] - mean_y);
  }
  return (straight_line){rise / spread, mean_y - rise / spread * mean_x};
}

// The exponent and k would trade off against each other, so each is fitted with the other as it is
// published. A hole that jams spoils both.
static void fit(const outcome *outcomes, int count, outcome *result) {
  trace logarithms = {count}, roots = {count};
  for (int i = 0; i < count; i++) {
    double hole = outcomes[i].traces[0].x[0], flow = outcomes[i].traces[0].y[0];
    logarithms.x[i] = log(hole - SPHERES_K);
    logarithms.y[i] = log(flow);
    roots.x[i] = hole;
    roots.y[i] = pow(flow, 1 / SPHERES_EXPONENT);
  }
  straight_line root = line_through(&roots);
  add_reading(result, (reading){"exponent", line_through(&logarithms).slope, SPHERES_EXPONENT});
  add_reading(result, (reading){"C", pow(root.slope, SPHERES_EXPONENT), LEAST_C, BETWEEN, MOST_C});
  add_reading(result, (reading){"k", -root.intercept / root.slope, LEAST_K, BETWEEN, MOST_K});
}

const experiment silo = {
    "silo",
    "Silo",
    "Beverloo's law in a plane: the flow is C ρ √g (D - k d)^1.5, with C = 1.34 and k = 2.2 from "
    "studies of discs.",
    0.1,
    run,
    {{"Flow", "over ρ √(g d³)", "slot over grain, D / d", flow_for_slot, .banded = true},
     {"Sand left", "share of the first", "time, over that of emptying by the law", share_left}},
    .cases = {{60, 120, 200, .slot = 12},
              {64, 160, 200, .slot = 16},
              {120, 200, 200, .slot = 24},
              {144, 260, 200, .slot = 36},
              {80, 160, 50, .slot = 20},
              {112, 200, 800, .slot = 28},
              {60, 120, 200, .slot = 12, .friction = 0.3},
              {64, 160, 200, .slot = 16, .friction = 0.3},
              {120, 200, 200, .slot = 24, .friction = 0.3},
              {144, 260, 200, .slot = 36, .friction = 0.3},
              {80, 160, 50, .slot = 20, .friction = 0.3},
              {112, 200, 800, .slot = 28, .friction = 0.3}},
    .small_cases = {{48, 110, 400, .slot = 12, .friction = 0.3},
                    {64, 140, 800, .slot = 18, .friction = 0.3}},
};

const experiment silo_3d = {
    "silo-3d",
    "Silo in 3D",
    "Beverloo's law: the flow is C ρ √g (D - k d)^2.5, with C = 0.6 and k = 1.5, the middles of "
    "their published ranges.",
    0.1,
    run,
    {{"Flow", "over ρ √(g d⁵)", "hole over grain, D / d", flow_for_hole, .banded = true},
     {"Sand left", "share of the first", "time, over that of emptying by the law", share_left}},
    .cases = {{40, 72, 200, .slot = 12, .depth = 40},
              {48, 80, 200, .slot = 16, .depth = 48},
              {72, 120, 200, .slot = 24, .depth = 72},
              {96, 160, 200, .slot = 32, .depth = 96},
              {144, 240, 200, .slot = 48, .depth = 144},
              {60, 100, 50, .slot = 20, .depth = 60},
              {120, 200, 800, .slot = 40, .depth = 120}},
    .small_cases = {{20, 36, 900, .slot = 9, .depth = 20}, {28, 48, 900, .slot = 14, .depth = 28}},
    .fit = fit,
};
