// A collider that stood on sand would push away what bears it, and judder. This one hovers, at a
// height that rays measure, on a spring that is too slow to follow each grain.
#include "walker.h"

#include <math.h>

#define TRY(call)                                                                                  \
  do {                                                                                             \
    txs_result result_ = (call);                                                                   \
    if (result_ != TXS_OK) return result_;                                                         \
  } while (0)

// In texels and seconds.
static const double RADIUS = 2.5, HALF_HEIGHT = 5, HOVER = 1.5;
static const double PACE = 30, LEAP = 80, FASTEST_FALL = 150;
static const double SIGHT = 12;    // below its feet: more than it falls in two ticks
static const double STEP_DOWN = 3; // from any higher, it falls
static const double SLACK = 0.15;  // of height, which it does not correct
static const double SPRING = 20;   // radians a second, of its legs
static const double FLYING = 25;   // a grain that is faster is neither ground nor obstacle

static txs_result cast(const walker *hero, double aside, double dx, double dy, txs_query *query) {
  txs_material fluids[TXS_MAX_MATERIALS];
  txs_ray_desc ray = {hero->x + aside,
                      hero->y,
                      hero->x + aside + dx,
                      hero->y + dy,
                      .skipped_colliders = &hero->collider,
                      .skipped_collider_count = 1,
                      .skipped_materials = fluids};
  for (txs_material each = 1; each <= txs_material_count(hero->world); each++) {
    txs_material_desc material;
    TRY(txs_material_get(hero->world, each, &material));
    if (material.fluid) fluids[ray.skipped_material_count++] = each;
  }
  return txs_ask_filtered_ray(hero->world, &ray, query);
}

static txs_result look(walker *hero, int way) {
  for (int i = 0; i < WALKER_FEET; i++)
    TRY(cast(hero, (i - 1) * 0.8 * RADIUS, 0, HALF_HEIGHT + HOVER + SIGHT, &hero->feet[i]));
  hero->way = way;
  return cast(hero, 0, way * (RADIUS + HOVER), 0, &hero->ahead);
}

// The height at which a ray met something firm, or infinity.
static txs_result collect(const walker *hero, txs_query query, double *y) {
  txs_answer answer;
  TRY(txs_wait(hero->world, query, &answer));
  bool flies = answer.hit == TXS_HIT_PARTICLE &&
               fabs(answer.particles->vx) + fabs(answer.particles->vy) > FLYING;
  *y = answer.hit == TXS_HIT_NOTHING || flies ? INFINITY : answer.hit_y;
  return TXS_OK;
}

// How far it goes down in this tick, when it is `gap` above where it would stand.
static double descend(walker *hero, double gap, double gravity, bool jumps) {
  if (hero->stands && jumps) hero->vy = -LEAP;
  hero->stands = hero->stands && !jumps && gap < STEP_DOWN;
  if (hero->stands) { // critically damped
    double stretch = copysign(fmax(fabs(gap) - SLACK, 0), gap);
    hero->vy += SPRING * (SPRING * stretch - 2 * hero->vy) / WALKER_TICKS_A_SECOND;
    return hero->vy / WALKER_TICKS_A_SECOND;
  }
  hero->vy = fmin(hero->vy + gravity / WALKER_TICKS_A_SECOND, FASTEST_FALL);
  double fall = hero->vy / WALKER_TICKS_A_SECOND;
  if (fall < fmax(gap, 0)) return fall;
  hero->stands = true;
  hero->vy = 0;
  return fmax(gap, 0);
}

txs_result walker_add(txs_world *world, double x, double y, walker *hero) {
  double spine = HALF_HEIGHT - RADIUS;
  txs_shape capsule = txs_line(x, y - spine, x, y + spine, 2 * RADIUS);
  *hero = (walker){world, .x = x, .y = y};
  TRY(txs_collider_add(world, &capsule, &hero->collider));
  TRY(txs_collider_set(world, hero->collider,
                       &(txs_collider_desc){0xE8503CFF, .feels_walls = true}));
  return look(hero, 0);
}

txs_result walker_tick(walker *hero, walker_controls controls) {
  txs_world *world = hero->world;
  txs_world_desc desc;
  txs_touch touch;
  double ground = INFINITY, hit;
  TRY(txs_world_get_desc(world, &desc));
  for (int i = 0; i < WALKER_FEET; i++) {
    TRY(collect(hero, hero->feet[i], &hit));
    ground = fmin(ground, hit);
  }
  // Particles cannot stop a collider, so it walks only where its ray has found the way clear.
  TRY(collect(hero, hero->ahead, &hit));
  int way = isinf(hit) && hero->way == controls.way ? controls.way : 0;
  if (controls.digs) {
    txs_shape spade = txs_circle(hero->x + controls.way * RADIUS, hero->y + HALF_HEIGHT, 4.5);
    TRY(txs_erase(world, &spade, txs_material_find(world, "sand")));
  }
  TRY(look(hero, controls.way));

  TRY(txs_collider_touch(world, hero->collider, &touch));
  if (touch.normal_y * hero->vy < -0.7 * fabs(hero->vy)) hero->vy = 0; // as at a ceiling
  double gap = ground - (hero->y + HALF_HEIGHT + HOVER), spine = HALF_HEIGHT - RADIUS;
  double y = hero->y + descend(hero, gap, desc.gravity_y, controls.jumps);
  int steps = (int)desc.rate / WALKER_TICKS_A_SECOND;
  TRY(txs_collider_move(world, hero->collider, hero->x + way * PACE / WALKER_TICKS_A_SECOND,
                        y - spine, steps));
  TRY(txs_step(world, steps));
  TRY(txs_collider_position(world, hero->collider, &hero->x, &y)); // a wall may have stopped it
  hero->y = y + spine;
  return TXS_OK;
}
