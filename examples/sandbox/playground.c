// The first scene: sand, water and lava already pouring, with things to burn and melt.
// It is laid out for 160 x 100 texels, and stretches to the world's size.
#include "state.h"

static const vec2 PLAN = {160, 100};

static const struct {
  vec2 from, to;
} walls[] = {
    {{8, 26}, {34, 36}},   {{54, 44}, {26, 55}},    {{58, 100}, {58, 74}},  {{66, 24}, {90, 31}},
    {{104, 40}, {78, 48}}, {{116, 100}, {116, 72}}, {{154, 26}, {134, 33}},
};

static const struct {
  const char *material;
  rect box;
} bodies[] = {
    {"sand", {0, 90, 57, 10}},       {"sand", {12, 8, 16, 14}},   {"water", {59, 82, 56, 18}},
    {"oil", {59, 78, 56, 4}},        {"water", {68, 10, 16, 12}}, {"ice", {124, 56, 18, 10}},
    {"wood", {120, 66, 36, 3}},      {"wood", {122, 69, 3, 31}},  {"wood", {151, 69, 3, 31}},
    {"gunpowder", {126, 92, 24, 8}},
};

static const struct {
  const char *material;
  vec2 at;
  double per_second;
  txs_color color;
} taps[] = {
    {"sand", {14, 4}, 60},
    {"water", {72, 4}, 120},
    {"lava", {148, 4}, 40},
};

txs_result playground_build(txs_world *world) {
  txs_world_desc desc = {0};
  txs_result result = txs_world_get_desc(world, &desc);
  double x = desc.width / PLAN.x, y = desc.height / PLAN.y;
  for (int i = 0; i < COUNT_OF(walls) && result == TXS_OK; i++) {
    txs_shape line = txs_line(walls[i].from.x * x, walls[i].from.y * y, walls[i].to.x * x,
                              walls[i].to.y * y, fmax(1, 2 * y));
    result = txs_add_wall(world, &line);
  }
  for (int i = 0; i < COUNT_OF(bodies) && result == TXS_OK; i++) {
    rect box = bodies[i].box;
    txs_shape shape = txs_rect(box.x * x, box.y * y, box.width * x, box.height * y);
    txs_paint_desc paint = {txs_material_find(world, bodies[i].material), .gently = true};
    result = txs_paint(world, &shape, &paint);
  }
  for (int i = 0; i < COUNT_OF(taps) && result == TXS_OK; i++) {
    txs_emitter_desc tap = {txs_material_find(world, taps[i].material),
                            taps[i].at.x * x,
                            taps[i].at.y * y,
                            5 * x,
                            taps[i].per_second * x * y,
                            .vy = 50,
                            .color = taps[i].color};
    result = txs_emitter_add(world, &tap, NULL);
  }
  return result;
}
