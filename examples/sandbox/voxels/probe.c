// Finds what is under the pointer, by rays.
#include "state.h"

enum { MOST_PANES = 4, PICK_RINGS = 2, RAYS_A_RING = 6 };
static const double STRIDE = 0.5, PANE_MARGIN = 1.5; // voxels

struct sighting {
  txs_hit hit;
  vec3 at;
  txs_particle particle;
};

// The part of a ray that is in the world, as distances from the eye.
struct stretch {
  double from, to;
};

static void clip(struct stretch *stretch, double start, double way, double size) {
  double one = -start / way, other = (size - start) / way; // infinite if it runs alongside
  stretch->from = fmax(stretch->from, fmin(one, other));
  stretch->to = fmin(stretch->to, fmax(one, other));
}

static struct stretch stretch_of(const struct orbit *orbit, vec3 way) {
  struct stretch stretch = {0, INFINITY};
  clip(&stretch, orbit->eye.x, way.x, orbit->world_size.x);
  clip(&stretch, orbit->eye.y, way.y, orbit->world_size.y);
  clip(&stretch, orbit->eye.z, way.z, orbit->world_size.z);
  return stretch;
}

bool probe_world(const struct sandbox *sandbox, vec2 pointer) {
  struct stretch stretch = stretch_of(&sandbox->orbit, orbit_way(sandbox, pointer));
  return stretch.from < stretch.to;
}

static struct sighting cast(struct sandbox *sandbox, vec3 from, vec3 to) {
  txs_query query = 0;
  txs_answer answer = {0};
  txs_result result =
      txs_ask_ray_3d(sandbox->world, from.x, from.y, from.z, to.x, to.y, to.z, &query);
  if (result == TXS_OK) result = txs_wait(sandbox->world, query, &answer);
  if (!succeeded(sandbox, result, "Cannot look there")) return (struct sighting){0};
  struct sighting sighting = {answer.hit, {answer.hit_x, answer.hit_y, answer.hit_z}};
  if (answer.hit == TXS_HIT_PARTICLE) sighting.particle = answer.particles[0];
  return sighting;
}

static bool walls_are_glass(const struct sandbox *sandbox) {
  return (sandbox->settings.wall_color & 0xFF) < 0xFF && !txs_get_capture(sandbox->world, NULL);
}

// The distance at which a ray is out of the wall that it enters at `entry`.
static double past_wall(const struct sandbox *sandbox, vec3 way, double entry, double end) {
  double distance = entry + PANE_MARGIN;
  while (distance < end) {
    vec3 at = vec3_along(sandbox->orbit.eye, way, distance);
    if (!txs_is_wall_3d(sandbox->world, at.x, at.y, at.z)) break;
    distance += STRIDE;
  }
  return distance;
}

// Glass counts only if there is nothing behind it.
static struct sighting look(struct sandbox *sandbox, vec2 pointer) {
  vec3 eye = sandbox->orbit.eye, way = orbit_way(sandbox, pointer);
  struct stretch left = stretch_of(&sandbox->orbit, way);
  struct sighting glass = {0};
  for (int pane = 0; pane <= MOST_PANES && left.from < left.to; pane++) {
    struct sighting seen =
        cast(sandbox, vec3_along(eye, way, left.from), vec3_along(eye, way, left.to));
    if (seen.hit == TXS_HIT_NOTHING) break;
    if (seen.hit != TXS_HIT_WALL || !walls_are_glass(sandbox)) return seen;
    if (pane == 0) glass = seen;
    left.from = past_wall(sandbox, way, vec3_distance(eye, seen.at), left.to);
  }
  return glass;
}

bool probe_surface(struct sandbox *sandbox, vec2 pointer, vec3 *point) {
  txs_emitter_desc emitter;
  for (int i = 0; txs_emitter_at(sandbox->world, i, &emitter); i++) {
    *point = (vec3){emitter.x, emitter.y, emitter.z};
    struct spot spot = orbit_project(sandbox, *point);
    double reach = fmax(emitter.width / 2 * spot.scale, CLICK_POINTS);
    if (spot.scale > 0 && vec2_distance(spot.at, pointer) < reach) return true;
  }
  struct sighting seen = look(sandbox, pointer);
  *point = seen.at;
  return seen.hit != TXS_HIT_NOTHING;
}

// A grain may be smaller than a point, so a miss is followed by rings of rays.
txs_particle probe_particle(struct sandbox *sandbox, vec2 pointer) {
  txs_particle found = look(sandbox, pointer).particle;
  for (int ring = 1; ring <= PICK_RINGS; ring++)
    for (int i = 0; i < RAYS_A_RING && !found.alive; i++) {
      vec2 aside = vec2_polar((i + ring / 2.0) * FULL_TURN / RAYS_A_RING,
                              PICK_POINTS * ring / (PICK_RINGS + 0.5));
      found = look(sandbox, vec2_add(pointer, aside)).particle;
    }
  return found;
}
