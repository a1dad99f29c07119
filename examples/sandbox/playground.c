// The first scene: coloured sand, a waterfall and lava, with things to burn and blow up.
// It is laid out on a plan of 160 x 100, and stretches to the world's size.
#include "state.h"

static const vec2 PLAN = {160, 100};
static const double TAP_WIDTH = 4, TAP_SPEED = 26;

#define ROSE 0xF2789FFFU
#define TEAL 0x58D0C0FFU
#define VIOLET 0xA98BF0FFU

// Each yields to those before it. A stroke of no length is a disc.
static const struct stroke {
  const char *material; // null for a wall
  vec2 from, to;
  double thickness;
  txs_color color;
} strokes[] = {
    {NULL, {7, 26}, {21, 38}, 2.2},
    {NULL, {47, 26}, {33, 38}, 2.2},
    {NULL, {27, 54}, {27, 54}, 6},
    {NULL, {56, 100}, {56, 72}, 2.4},
    {NULL, {116, 100}, {116, 72}, 2.4},
    {NULL, {59, 8}, {77, 26}, 2.2},
    {NULL, {106, 30}, {102, 44}, 2.2},
    {NULL, {102, 44}, {90, 52}, 2.2},
    {NULL, {155, 10}, {146, 20}, 2.2},
    {NULL, {120, 24}, {126, 44}, 2.4},
    {NULL, {126, 44}, {150, 44}, 2.4},
    {NULL, {150, 44}, {156, 24}, 2.4},

    {"stone", {100, 102}, {108, 100}, 12},
    {"water", {68, 90}, {104, 90}, 22},
    {"water", {60, 82}, {60, 100}, 6},
    {"water", {112, 82}, {112, 100}, 6},
    {"sand", {27, 118}, {27, 118}, 60, VIOLET},
    {"sand", {27, 118}, {27, 118}, 68, TEAL},
    {"sand", {27, 118}, {27, 118}, 76},
    {"sand", {27, 118}, {27, 118}, 84, ROSE},

    {"lava", {129, 39}, {147, 39}, 9},
    {"wood", {138, 100}, {138, 72}, 4},
    {"wood", {138, 84}, {130, 74}, 2},
    {"wood", {138, 81}, {147, 73}, 2},
    {"plant", {138, 66}, {138, 66}, 17},
    {"plant", {128, 72}, {128, 72}, 13},
    {"plant", {149, 71}, {149, 71}, 14},
    {"gunpowder", {146, 99}, {156, 99}, 10},
};

static const struct tap {
  const char *material;
  vec2 at;
  double per_second;
  txs_color color;
} taps[] = {
    {"sand", {13, 4}, 16, TEAL}, {"sand", {27, 4}, 16},  {"sand", {41, 4}, 16, ROSE},
    {"water", {68, 4}, 60},      {"lava", {151, 4}, 24},
};

// They keep the heap and the pools from filling the world.
static const rect drains[] = {{0, 74, 1.5, 12},    {53, 74, 2, 12}, {57, 72, 2.5, 5},
                              {112.5, 72, 2.5, 5}, {123, 29, 3, 3}, {150, 29, 3, 3}};

static vec2 stretched(vec2 point, vec2 stretch) {
  return (vec2){point.x * stretch.x, point.y * stretch.y};
}

static txs_result lay_stroke(txs_world *world, const struct stroke *stroke, vec2 stretch) {
  vec2 from = stretched(stroke->from, stretch), to = stretched(stroke->to, stretch);
  double thickness = fmax(1, stroke->thickness * fmin(stretch.x, stretch.y));
  txs_shape line = txs_line(from.x, from.y, to.x, to.y, thickness);
  if (!stroke->material) return txs_add_wall(world, &line);
  txs_paint_desc paint = {txs_material_find(world, stroke->material), .color = stroke->color};
  return txs_paint(world, &line, &paint);
}

static txs_result open_tap(txs_world *world, const struct tap *tap, vec2 stretch, double fastest) {
  vec2 at = stretched(tap->at, stretch);
  txs_emitter_desc desc = {txs_material_find(world, tap->material),
                           at.x,
                           at.y,
                           .width = fmax(1, TAP_WIDTH * stretch.x),
                           .per_second = tap->per_second * stretch.x * stretch.y,
                           .vy = fmin(TAP_SPEED * stretch.y, fastest),
                           .spread = 2,
                           .color = tap->color};
  return txs_emitter_add(world, &desc, NULL);
}

txs_result playground_build(txs_world *world) {
  txs_world_desc desc = {0};
  txs_result result = txs_world_get_desc(world, &desc);
  vec2 stretch = {desc.width / PLAN.x, desc.height / PLAN.y};
  for (int i = 0; i < COUNT_OF(strokes) && result == TXS_OK; i++)
    result = lay_stroke(world, &strokes[i], stretch);
  for (int i = 0; i < COUNT_OF(drains) && result == TXS_OK; i++) {
    txs_shape drain = txs_rect(drains[i].x * stretch.x, drains[i].y * stretch.y,
                               drains[i].width * stretch.x, drains[i].height * stretch.y);
    result = txs_add_drain(world, &drain);
  }
  for (int i = 0; i < COUNT_OF(taps) && result == TXS_OK; i++)
    result = open_tap(world, &taps[i], stretch, TXS_TOP_SPEED * desc.rate / 2);
  return result;
}
