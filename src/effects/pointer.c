// What a mouse or a finger does to a world, and where it is.
#include "effects/capture.h"
#include "sim/fixtures.h"

#define LONGEST_STROKE 0.25 // seconds; after that, where it was says nothing of its speed
#define PROBE_STRIDE 0.25   // voxels; short enough to find the thinnest wall

txs_result txs_set_pointer(txs_world *world, const txs_pointer_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  TXS_REQUIRE_RESERVED(desc);
  TXS_TRY(txs_check_range("kind", desc->kind, TXS_POINTER_NONE, TXS_POINTER_HIT));
  TXS_TRY(txs_check_range("radius", desc->radius, 0, 2 * TXS_MAX_WORLD_SIDE));
  TXS_TRY(txs_check_range("strength", desc->strength, -1e9, 1e9));
  TXS_TRY(txs_check_range("brightness", desc->brightness, 0, 1));
  txs_shock_desc hit = {.speed = desc->speed, .jitter = desc->jitter};
  TXS_TRY(txs_complete_shock(&hit));
  txs_pointer_of(world)->desc = *desc;
  txs_pointer_of(world)->desc.speed = hit.speed;
  if (desc->radius == 0) txs_pointer_of(world)->desc.radius = TXS_DEFAULT_POINTER_RADIUS;
  return TXS_OK;
}

txs_result txs_get_pointer(const txs_world *world, txs_pointer_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  *desc = txs_pointer_of(world)->desc;
  return TXS_OK;
}

bool txs_pointer_field(const txs_pointer *pointer, txs_field_desc *field) {
  const txs_pointer_desc *desc = &pointer->desc;
  *field = (txs_field_desc){.x = pointer->x,
                            .y = pointer->y,
                            .z = pointer->z,
                            .radius = desc->radius,
                            .strength = desc->strength};
  return pointer->present && desc->kind == TXS_POINTER_PUSH;
}

// Everything along its stroke takes its velocity, so a quick one misses nothing.
static txs_result fling(txs_world *world, double x, double y, double z) {
  const txs_pointer *was = txs_pointer_of(world);
  double seconds = (double)(world->step - was->step) / world->desc.rate;
  if (seconds > LONGEST_STROKE || (x == was->x && y == was->y && z == was->z)) return TXS_OK;
  double vx = (x - was->x) / seconds * was->desc.strength;
  double vy = (y - was->y) / seconds * was->desc.strength;
  double vz = (z - was->z) / seconds * was->desc.strength;
  double fastest = fmax(fmax(fabs(vx), fabs(vy)), fmax(fabs(vz), 1e-9));
  double slowed = fmin(1, TXS_TOP_SPEED * world->desc.rate / fastest);
  double thickness = 2 * was->desc.radius;
  txs_shape stroke = txs_has_voxels(world) ? txs_line_3d(was->x, was->y, was->z, x, y, z, thickness)
                                           : txs_line(was->x, was->y, x, y, thickness);
  return txs_push(
      world, &stroke,
      &(txs_push_desc){.vx = vx * slowed, .vy = vy * slowed, .vz = vz * slowed, .damping = 1});
}

static txs_result hit(txs_world *world, double x, double y, double z) {
  const txs_pointer_desc *desc = &txs_pointer_of(world)->desc;
  return txs_add_shock(world, &(txs_shock_desc){.x = x,
                                                .y = y,
                                                .z = z,
                                                .speed = desc->speed,
                                                .radius = desc->radius,
                                                .push = desc->strength,
                                                .jitter = desc->jitter});
}

static bool starts_a_hit(const txs_pointer *pointer, bool pressed) {
  return pointer->desc.kind == TXS_POINTER_HIT && pressed && !pointer->pressed;
}

static txs_result move(txs_world *world, double x, double y, double z, bool pressed) {
  x = txs_within_reach(x);
  y = txs_within_reach(y);
  z = txs_within_reach(z);
  txs_pointer *pointer = txs_pointer_of(world);
  if (pointer->desc.kind == TXS_POINTER_FLING && pressed && pointer->pressed) {
    if (pointer->step == world->step) return TXS_OK; // the stroke goes on until time has passed
    TXS_TRY(fling(world, x, y, z));
  }
  *pointer = (txs_pointer){pointer->desc, true, pressed, x, y, z, world->step};
  return TXS_OK;
}

txs_result txs_point(txs_world *world, double x, double y, bool pressed) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  TXS_TRY(txs_check_range("the pointer's x", x, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("the pointer's y", y, -TXS_FAR, TXS_FAR));
  if (starts_a_hit(txs_pointer_of(world), pressed))
    TXS_TRY(hit(world, txs_within_reach(x), txs_within_reach(y), 0));
  return move(world, x, y, 0, pressed);
}

// A ray, and the size of the world that it points into. Places on it are shares of its length.
typedef struct sightline {
  double from[3], to[3], size[3], length;
} sightline;

static double on(const sightline *line, int axis, double share) {
  return line->from[axis] + share * (line->to[axis] - line->from[axis]);
}

static double nearest_the_middle(const sightline *line) {
  double along = 0;
  for (int i = 0; i < 3; i++)
    along += (line->size[i] / 2 - line->from[i]) * (line->to[i] - line->from[i]);
  return txs_clamp(along / (line->length * line->length), 0, 1);
}

// False if it passes the world by.
static bool first_struck(const txs_world *world, const sightline *line, double *share) {
  double in = 0, out = 1;
  for (int i = 0; i < 3; i++) {
    double from = line->from[i], span = line->to[i] - from;
    if (span == 0 && (from < 0 || from > line->size[i])) return false;
    if (span == 0) continue;
    in = fmax(in, ((span > 0 ? 0 : line->size[i]) - from) / span);
    out = fmin(out, ((span > 0 ? line->size[i] : 0) - from) / span);
  }
  if (in > out) return false;
  double standing;
  if (txs_meet_cloud(txs_cloud_of(world), line->from, line->to, &standing))
    out = txs_clamp(standing, in, out);
  int strides = (int)((out - in) * line->length / PROBE_STRIDE);
  for (int i = 0; i <= strides; i++) {
    *share = in + i * PROBE_STRIDE / line->length;
    if (txs_is_wall_3d(world, on(line, 0, *share), on(line, 1, *share), on(line, 2, *share)))
      return true;
  }
  *share = out;
  return true;
}

txs_result txs_point_3d(txs_world *world, const txs_ray_desc *ray, bool pressed) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_VOXELS(world);
  TXS_REQUIRE(ray);
  TXS_REQUIRE_RESERVED(ray);
  sightline line = {{ray->x, ray->y, ray->z},
                    {ray->x2, ray->y2, ray->z2},
                    {world->desc.width, world->desc.height, world->desc.depth}};
  for (int i = 0; i < 3; i++) {
    TXS_TRY(txs_check_range("the start of the pointer's ray", line.from[i], -TXS_FAR, TXS_FAR));
    TXS_TRY(txs_check_range("the end of the pointer's ray", line.to[i], -TXS_FAR, TXS_FAR));
  }
  line.length = txs_length(txs_length(ray->x2 - ray->x, ray->y2 - ray->y), ray->z2 - ray->z);
  if (line.length < 1e-9) return TXS_FAIL(TXS_ERROR_ARGUMENT, "the pointer's ray has no length");
  double share;
  if (starts_a_hit(txs_pointer_of(world), pressed) && first_struck(world, &line, &share))
    TXS_TRY(hit(world, on(&line, 0, share), on(&line, 1, share), on(&line, 2, share)));
  share = nearest_the_middle(&line);
  return move(world, on(&line, 0, share), on(&line, 1, share), on(&line, 2, share), pressed);
}

txs_result txs_point_away(txs_world *world) {
  TXS_REQUIRE(world);
  *txs_pointer_of(world) = (txs_pointer){txs_pointer_of(world)->desc};
  return TXS_OK;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  txs_pointer pointer = *txs_pointer_of(world);
  txs_pointer_desc *desc = &pointer.desc;
  txs_archive_words(archive, &desc->kind, 1);
  if (desc->kind == TXS_POINTER_NONE) return TXS_OK;
  TXS_ARCHIVE_DOUBLES(archive, &desc->radius, &desc->strength, &desc->speed, &desc->jitter,
                      &pointer.x, &pointer.y);
  if (txs_has_voxels(world)) TXS_ARCHIVE_DOUBLES(archive, &pointer.z);
  txs_archive_bool(archive, &pointer.present);
  txs_archive_bool(archive, &pointer.pressed);
  txs_archive_u64(archive, &pointer.step);
  if (archive->mode != TXS_HASHING) TXS_ARCHIVE_DOUBLES(archive, &desc->brightness);
  if (archive->mode != TXS_READING) return TXS_OK;
  if (pointer.x != txs_within_reach(pointer.x) || pointer.y != txs_within_reach(pointer.y) ||
      pointer.z != txs_within_reach(pointer.z))
    return TXS_DAMAGED("the pointer's place");
  *txs_pointer_of(world) = pointer;
  return txs_set_pointer(world, desc);
}

static void describe(const txs_world *world, txs_setup *setup) {
  txs_field_desc push;
  txs_use(setup, TXS_FIELDS, txs_pointer_of(world)->desc.kind == TXS_POINTER_PUSH);
  if (txs_pointer_field(txs_pointer_of(world), &push))
    txs_describe_field(world, &push, &setup->settings);
}

const txs_part txs_pointer_part = {sizeof(txs_pointer), .describe = describe,
                                   .archive = archive_state};
