// Ray casts. The host knows the walls and colliders; the GPU is asked for the texels along the way.
#include "query/queries.h"
#include "sim/fixtures.h"

#include <stdlib.h>

#define RADIUS_SPREAD 0.03 // so that no ray slips between fixed particles side by side
#define TOUCHING 0.01

typedef struct ray {
  double x, y, dx, dy, length; // (dx, dy) is a unit vector, or zero
} ray;

static ray ray_between(double x, double y, double x2, double y2) {
  double length = txs_length(x2 - x, y2 - y);
  if (length == 0) return (ray){x, y, 0, 0, 0};
  return (ray){x, y, (x2 - x) / length, (y2 - y) / length, length};
}

static double distance_to_edge(double from, double direction, double size) {
  if (direction == 0) return INFINITY;
  return ((direction > 0 ? size : 0) - from) / direction;
}

// Shortens the ray to where it meets a distance field whose corner is at (left, top).
static bool stop_at_surface(ray *path, const txs_sdf *field, double left, double top) {
  for (double gone = 0; field->words && gone <= path->length;) {
    double x = path->x + path->dx * gone - left, y = path->y + path->dy * gone - top;
    double distance = txs_sdf_distance(field, x, y);
    // A thin wall's inside can lie between the field's corners, but its texels are solid.
    if (distance <= TOUCHING || (distance < 0.3 && txs_sdf_is_solid(field, (int)x, (int)y))) {
      path->length = gone;
      return true;
    }
    gone += distance / 2;
  }
  return false;
}

static bool stop_at_collider(ray *path, const txs_collider_state *collider, txs_stance pose) {
  if (pose.angle == 0)
    return stop_at_surface(path, &collider->shape,
                           (double)(pose.place[0] + collider->corner[0]) / TXS_TEXEL,
                           (double)(pose.place[1] + collider->corner[1]) / TXS_TEXEL);
  txs_vector centre = txs_centre_at(collider, pose), pivot = txs_pivot_of(collider);
  txs_vector back = txs_facing_at(-pose.angle);
  txs_vector from = txs_turned((txs_vector){path->x - centre.x, path->y - centre.y}, back);
  txs_vector along = txs_turned((txs_vector){path->dx, path->dy}, back);
  ray turned = {from.x, from.y, along.x, along.y, path->length};
  bool hit = stop_at_surface(&turned, &collider->shape, -pivot.x, -pivot.y);
  path->length = turned.length;
  return hit;
}

// `skipped` has a bit for each collider, by index.
static txs_answer stop_at_fixtures(const txs_world *world, ray *path, uint32_t skipped) {
  txs_answer known = {0};
  double inside = fmin(distance_to_edge(path->x, path->dx, world->desc.width),
                       distance_to_edge(path->y, path->dy, world->desc.height));
  if (inside < path->length) {
    path->length = inside;
    if (!txs_has_open_edges(world)) known.hit = TXS_HIT_WALL;
  }
  if (stop_at_surface(path, txs_wall_sdf(world), 0, 0)) known.hit = TXS_HIT_WALL;
  for (int i = 0; i < txs_colliders_of(world)->count; i++) {
    const txs_collider_state *collider = &txs_colliders_of(world)->items[i];
    if (!(skipped >> i & 1) && stop_at_collider(path, collider, txs_pose_at(collider, world->step)))
      known = (txs_answer){.hit = TXS_HIT_COLLIDER, .hit_collider = collider->handle};
  }
  known.hit_x = path->x + path->dx * path->length;
  known.hit_y = path->y + path->dy * path->length;
  return known;
}

// How far along the ray it enters the disc: 0 from inside, and infinite for a miss.
static double entry_into(const ray *path, const txs_particle *disc) {
  double to_x = disc->x - path->x, to_y = disc->y - path->y;
  double radius = disc->size / 2 + RADIUS_SPREAD;
  if (txs_length(to_x, to_y) <= radius) return 0;
  double ahead = to_x * path->dx + to_y * path->dy, aside = to_x * path->dy - to_y * path->dx;
  if (ahead <= 0 || fabs(aside) > radius) return INFINITY;
  return ahead - sqrt(radius * radius - aside * aside);
}

static txs_result find_first(txs_world *world, const txs_question *question, txs_answer *answer) {
  const txs_record *records = (const txs_record *)question->words;
  ray path = ray_between(question->from[0], question->from[1], answer->hit_x, answer->hit_y);
  txs_particle *first;
  TXS_TRY(txs_answer_room(world, sizeof *first, &first));
  answer->particles = first;
  for (size_t i = 0; i < question->texels / TXS_TEXELS_A_RECORD; i++) {
    txs_cell cell = records[i].cell;
    if (!cell.id || txs_bit(question->skipped, txs_cell_material(cell))) continue;
    txs_particle disc = txs_unpack_particle(world, &records[i], answer->step);
    double entry = entry_into(&path, &disc);
    if (entry > path.length) continue;
    path.length = entry;
    *first = disc;
    answer->particle_count = 1;
    answer->hit = TXS_HIT_PARTICLE;
    answer->hit_collider = 0;
    answer->hit_x = path.x + path.dx * entry;
    answer->hit_y = path.y + path.dy * entry;
  }
  return TXS_OK;
}

static txs_result list_texel(int x, int y, void *list) {
  uint32_t texel = txs_pack_pair(x, y);
  txs_bytes_append(list, &texel, sizeof texel);
  return ((txs_bytes *)list)->failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
}

static txs_result note_skipped(const txs_world *world, const txs_ray_desc *desc,
                               uint32_t *colliders, uint8_t *materials) {
  if (desc->skipped_collider_count && !desc->skipped_colliders)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "skipped_colliders is null, but has a count");
  if (desc->skipped_material_count && !desc->skipped_materials)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "skipped_materials is null, but has a count");
  for (size_t i = 0; i < desc->skipped_collider_count; i++) {
    int index;
    TXS_TRY(TXS_FIND("collider", txs_colliders_of(world), desc->skipped_colliders[i], &index));
    *colliders |= 1U << index;
  }
  for (size_t i = 0; i < desc->skipped_material_count; i++) {
    TXS_TRY(txs_check_material(txs_materials_of(world), desc->skipped_materials[i]));
    txs_set_bit(materials, desc->skipped_materials[i]);
  }
  return TXS_OK;
}

txs_result txs_ask_filtered_ray(txs_world *world, const txs_ray_desc *desc, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  TXS_REQUIRE(query);
  TXS_REQUIRE_RESERVED(desc);
  double x = desc->x, y = desc->y;
  TXS_TRY(txs_check_point(world, x, y));
  TXS_TRY(txs_check_range("x2", desc->x2, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("y2", desc->y2, -TXS_FAR, TXS_FAR));
  txs_question question = {.answerer = find_first, .from = {x, y}};
  uint32_t skipped_colliders = 0;
  TXS_TRY(note_skipped(world, desc, &skipped_colliders, question.skipped));
  ray path = ray_between(x, y, desc->x2, desc->y2);
  question.known = stop_at_fixtures(world, &path, skipped_colliders);
  // A disc's centre can be in any corner of its texel.
  double thickness = txs_class_diameter(txs_largest_size(world)) + 1.5;
  txs_shape swept = txs_line(x, y, question.known.hit_x, question.known.hit_y, thickness);
  txs_bytes texels = {0};
  txs_result result = txs_each_texel(&swept, txs_world_volume(world), list_texel, &texels);
  if (result == TXS_OK)
    result = txs_ask_texels(world, (const uint32_t *)texels.data, texels.size / sizeof(uint32_t),
                            question, query);
  free(texels.data);
  return result;
}

txs_result txs_ask_ray(txs_world *world, double x, double y, double x2, double y2,
                       txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  return txs_ask_filtered_ray(world, &(txs_ray_desc){x, y, x2, y2}, query);
}
