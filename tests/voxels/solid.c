#include "solid.h"

enum { COLLIDER = 1 }; // the first handle that a world gives out

static txs_world_desc desc_of(const txs_world *world) {
  txs_world_desc desc;
  assert_ok(txs_world_get_desc(world, &desc));
  return desc;
}

txs_world_desc box_of(int width, int height, int depth, double gravity) {
  return (txs_world_desc){.width = width, .height = height, .depth = depth, .gravity_y = gravity};
}

txs_id spawn_at(txs_world *world, const char *material, const double place[3],
                const double velocity[3]) {
  txs_spawn_desc desc = {material_named(world, material),
                         0,
                         place[0],
                         place[1],
                         velocity[0],
                         velocity[1],
                         .z = place[2],
                         .vz = velocity[2]};
  txs_id id;
  assert_ok(txs_spawn(world, &desc, &id));
  return id;
}

void settle(txs_world *world, double most_seconds) {
  const double spell = 0.25;
  for (int i = 0; i * spell < most_seconds; i++) {
    run_for(world, spell);
    if (stats_of(world).moving == 0) return;
  }
  assert_int_equal(stats_of(world).moving, 0);
}

static void assert_tracked(txs_world *world, particle_list list) {
  txs_id *ids = calloc(list.count + 1, sizeof *ids);
  assert_non_null(ids);
  for (size_t i = 0; i < list.count; i++) ids[i] = list.items[i].id;
  txs_query query;
  assert_ok(txs_ask_ids(world, ids, list.count, &query));
  txs_answer answer = answer_to(world, query);
  for (size_t i = 0; i < list.count; i++) {
    const txs_particle *found = &answer.particles[i], *p = &list.items[i];
    assert_true(found->x == p->x && found->y == p->y && found->z == p->z && found->vz == p->vz);
  }
  free(ids);
}

void assert_sound_3d(txs_world *world) {
  txs_world_desc desc = desc_of(world);
  particle_list list = particles_of(world);
  assert_int_equal(list.count, stats_of(world).particles);
  bool *taken = calloc((size_t)desc.width * desc.height * desc.depth, sizeof *taken);
  assert_non_null(taken);
  for (size_t i = 0; i < list.count; i++) {
    const txs_particle *p = &list.items[i];
    assert_true(i == 0 || p->id > list.items[i - 1].id);
    assert_between(p->x, 0, desc.width - 1e-6);
    assert_between(p->y, 0, desc.height - 1e-6);
    assert_between(p->z, 0, desc.depth - 1e-6);
    assert_false(txs_is_wall_3d(world, p->x, p->y, p->z));
    bool *own = &taken[((int)p->z * desc.height + (int)p->y) * desc.width + (int)p->x];
    assert_false(*own);
    *own = true;
  }
  assert_tracked(world, list);
  free(taken);
  free(list.items);
}

static txs_shape random_shape(const txs_world *world, uint64_t *random, double size) {
  double x = random_between(random, 0, desc_of(world).width);
  double y = random_between(random, 0, desc_of(world).height);
  double z = random_between(random, 0, desc_of(world).depth);
  double a = random_between(random, size / 2, size), b = random_between(random, -size, size);
  switch (random_below(random, 3)) {
  case 0: return txs_sphere(x, y, z, a / 2);
  case 1: return txs_box(x - a / 2, y, z - a / 2, a, fabs(b), a);
  default: return txs_line_3d(x, y, z, x + a, y + b, z - b, 3);
  }
}

static txs_material random_material(const txs_world *world, uint64_t *random) {
  return 1 + random_below(random, txs_material_count(world));
}

static void paint_something(txs_world *world, uint64_t *random, txs_material material) {
  txs_shape shape = random_shape(world, random, 8);
  txs_paint_desc paint = {.material = material, .vx = random_between(random, -400, 400)};
  paint.vy = random_between(random, -400, 400);
  paint.vz = random_between(random, -400, 400);
  assert_ok(txs_paint(world, &shape, &paint));
}

txs_world *chaotic_volume(test_path path, uint64_t seed) {
  uint64_t random = seed;
  txs_world_desc desc = {.seed = (uint32_t)seed, .edges = (txs_edges)(seed % 2)};
  desc.width = 17 + 2 * random_below(&random, 5);
  desc.height = 11 + 2 * random_below(&random, 5);
  desc.depth = 9 + 2 * random_below(&random, 6);
  desc.gravity_x = random_between(&random, -100, 100);
  desc.gravity_y = random_between(&random, -100, 400);
  desc.gravity_z = random_between(&random, -100, 100);
  txs_world *world = make_world_on(path, desc);
  txs_shape ball = txs_sphere(6, 6, 5, 2.5), drain = random_shape(world, &random, 4);
  assert_ok(txs_collider_add(world, &ball, NULL));
  assert_ok(txs_add_drain(world, &drain));
  wall(world, random_shape(world, &random, 6));
  for (txs_material material = 1; material <= txs_material_count(world); material++)
    paint_something(world, &random, material);
  txs_emitter_desc tap = {
      material_named(world, "water"), 9, 3, 3, 600, 10, 80, 5, .z = 4, .vz = 20};
  assert_ok(txs_emitter_add(world, &tap, NULL));
  txs_field_desc whirl = {TXS_FIELD_VORTEX, 0, 9, 7, 8, 900, .z = 5};
  assert_ok(txs_field_add(world, &whirl, NULL));
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  return world;
}

// Every world has given out this many IDs by the time that it is stirred.
static void stir_by_id(txs_world *world, uint64_t *random) {
  txs_id id = 1 + random_below(random, 100);
  switch (random_below(random, 4)) {
  case 0: assert_ok(txs_retype(world, id, random_material(world, random))); break;
  case 1: assert_ok(txs_push_id_3d(world, id, 200, -300, 400)); break;
  case 2:
    assert_ok(txs_set_data(world, id, &(txs_data){0x102030FF, 1, 2, {id, 2, 3, 4}, .home_z = -5}));
    break;
  default: assert_ok(txs_remove(world, id));
  }
}

static void stir_volume(txs_world *world, uint64_t *random) {
  txs_shape shape = random_shape(world, random, 8);
  switch (random_below(random, 10)) {
  case 0: assert_ok(txs_erase(world, &shape, 0)); break;
  case 1: assert_ok(txs_push(world, &shape, &(txs_push_desc){.vz = -100, .outward = 300})); break;
  case 2: assert_ok(txs_convert(world, &shape, 0, random_material(world, random))); break;
  case 3: assert_ok(txs_collider_move_3d(world, COLLIDER, shape.x, shape.y, shape.z, 10)); break;
  case 4: assert_ok(txs_erase_walls(world, &shape)); break;
  case 5: wall(world, txs_sphere(shape.x, shape.y, shape.z, 1.5)); break;
  case 6: stir_by_id(world, random); break;
  default: paint_something(world, random, random_material(world, random));
  }
}

void churn_volume(txs_world *world, uint64_t *random, int rounds) {
  for (int round = 0; round < rounds; round++) {
    stir_volume(world, random);
    assert_ok(txs_step(world, random_below(random, 9)));
  }
}
