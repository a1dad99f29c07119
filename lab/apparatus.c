#include "lab/apparatus.h"

enum { DROP = 16, DRAIN = 4 }; // under a hopper's floor, in texels

static box make_deep_box(const setting *on, int width, int height, int depth, double gravity) {
  txs_world_desc desc = {width, height, .gravity_y = gravity, .backend = on->backend,
                         .depth = depth};
  check(txs_choose_rate(&desc));
  txs_world *world;
  check(txs_world_create(on->device, &desc, &world));
  check(txs_world_get_desc(world, &desc));
  return (box){world, width, height, desc.rate, depth};
}

box make_box(const setting *on, int width, int height, double gravity) {
  return make_deep_box(on, width, height, 0, gravity);
}

txs_shape layer_of(const box *in, double top, double height) {
  return in->depth ? txs_box(0, top, 0, in->width, height, in->depth)
                   : txs_rect(0, top, in->width, height);
}

void pour_water(const box *in, txs_shape shape) {
  check(txs_paint(in->world, &shape, &(txs_paint_desc){txs_material_find(in->world, "water")}));
}

void settle_sand(const box *in, txs_shape shape, lab_case given) {
  txs_material sand = txs_material_find(in->world, "sand");
  txs_material_desc desc;
  check(txs_material_get(in->world, sand, &desc));
  if (given.friction > 0) desc.friction = given.friction;
  check(txs_material_define(in->world, &desc, NULL));
  check(txs_paint(in->world, &shape, &(txs_paint_desc){sand, .packing = TXS_PACKING_RANDOM}));
  run_until(in, 2 * sqrt(shape.height / given.gravity)); // longer than a fall from its top
}

void run_until(const box *in, double seconds) {
  check(txs_step(in->world, (int)(lround(seconds * in->rate) - (long)txs_step_count(in->world))));
}

double seconds_of(const box *in) { return (double)txs_step_count(in->world) / in->rate; }

typedef struct moments {
  double floor, count, x, xx, up, up_up, z, zz, speed_squared;
  bool deep;
} moments;

static bool add_to_moments(const txs_particle *particle, void *user) {
  moments *sum = user;
  double up = sum->floor - particle->y;
  if (up < 0) return true;
  sum->count++;
  sum->x += particle->x;
  sum->xx += particle->x * particle->x;
  sum->up += up;
  sum->up_up += up * up;
  sum->z += particle->z;
  sum->zz += particle->z * particle->z;
  double vz = sum->deep ? particle->vz : 0;
  sum->speed_squared += particle->vx * particle->vx + particle->vy * particle->vy + vz * vz;
  return true;
}

bulk bulk_above(const box *in, double floor) {
  moments sum = {floor, .deep = in->depth > 0};
  check(txs_each_particle(in->world, add_to_moments, &sum));
  double x = sum.x / sum.count, up = sum.up / sum.count, z = sum.z / sum.count;
  // An even spread over a length has a variance of its square over 12. Lengths found that way do
  // not depend on where a fill's edges fall between its rows.
  double area = 12 * sqrt((sum.xx / sum.count - x * x) * (sum.up_up / sum.count - up * up));
  double depth = sum.deep ? sqrt(12 * (sum.zz / sum.count - z * z)) : 1;
  return (bulk){sum.count, x, sqrt(sum.speed_squared / sum.count), 2 * up,
                sum.count / area / depth};
}

double reach_from(const box *in, double start, int direction) {
  const int layer = 4; // texels: three particles deep
  txs_query query;
  txs_answer answer;
  check(txs_ask_region(in->world, 0, in->height - layer, in->width, layer, &query));
  check(txs_wait(in->world, query, &answer));
  double reach = 0;
  for (bool grew = true; grew;) {
    grew = false;
    for (size_t i = 0; i < answer.particle_count; i++) {
      double distance = (answer.particles[i].x - start) * direction;
      if (distance <= reach || distance > reach + 3 * TXS_DEFAULT_SIZE) continue;
      reach = distance;
      grew = true;
    }
  }
  return reach + TXS_DEFAULT_SIZE / 2;
}

box make_hopper(const setting *on, lab_case given, int floor_thickness) {
  int floor = HEADROOM + given.height;
  box hopper =
      make_deep_box(on, given.width, floor + floor_thickness + DROP, given.depth, given.gravity);
  txs_shape wall = layer_of(&hopper, floor, floor_thickness);
  txs_shape drain = layer_of(&hopper, hopper.height - DRAIN, DRAIN);
  check(txs_add_wall(hopper.world, &wall));
  check(txs_add_drain(hopper.world, &drain));
  return hopper;
}

void open_slot(const box *hopper, lab_case given, int floor_thickness) {
  int left = (given.width - given.slot) / 2;
  txs_shape slot = txs_rect(left, HEADROOM + given.height - 1, given.slot, floor_thickness + 2);
  double x = given.width / 2.0, z = given.depth / 2.0, radius = given.slot / 2.0;
  if (given.depth) slot = txs_cone(x, slot.y, z, radius, x, slot.y + slot.height, z, radius);
  check(txs_erase_walls(hopper->world, &slot));
}

double always_one(double x) {
  (void)x;
  return 1;
}
