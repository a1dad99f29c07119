// A world's birth and death, its settings, and their units.
#include "sim/world.h"
#include "sim/settings.h"
#include "sim/storage.h"

#include <stdlib.h>

#define HUGE_VALUE 1e12 // far above any speed or acceleration that is not clamped anyway

bool txs_is_inside(const txs_world *world, double x, double y) {
  return x >= 0 && y >= 0 && x < world->desc.width && y < world->desc.height;
}

bool txs_has_open_edges(const txs_world *world) {
  txs_edges edges = world->desc.edges;
  return edges == TXS_EDGES_OPEN || (edges == TXS_EDGES_COLLIDING && world->desc.no_collisions);
}

txs_result txs_check_point(const txs_world *world, double x, double y) {
  if (txs_is_inside(world, x, y)) return TXS_OK;
  if (isnan(x) || isnan(y)) return TXS_FAIL(TXS_ERROR_ARGUMENT, "the position is not a number");
  return TXS_FAIL(TXS_ERROR_ARGUMENT, "the point (%.10g, %.10g) is outside the %d x %d world", x, y,
                  world->desc.width, world->desc.height);
}

txs_result txs_check_velocity(double vx, double vy) {
  if (isfinite(vx) && isfinite(vy)) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_ARGUMENT, "velocity is not a finite number");
}

uint32_t txs_pack_velocity(const txs_world *world, double vx, double vy, bool *clamped) {
  double x = vx / world->desc.rate * TXS_TEXEL, y = vy / world->desc.rate * TXS_TEXEL;
  if (fmax(fabs(x), fabs(y)) >= TXS_TOP_VELOCITY + 0.5) *clamped = true;
  return txs_pack_pair(txs_round(txs_clamp(x, -TXS_TOP_VELOCITY, TXS_TOP_VELOCITY)),
                       txs_round(txs_clamp(y, -TXS_TOP_VELOCITY, TXS_TOP_VELOCITY)));
}

void txs_warn_of_speed(const txs_world *world) {
  txs_warn(world->device,
           "a velocity was clamped to the top speed, %g texels/s on each axis; a higher rate "
           "allows more",
           TXS_TOP_SPEED * world->desc.rate);
}

int txs_force_from(const txs_world *world, double acceleration, int limit) {
  double rate = world->desc.rate;
  return txs_round(txs_clamp(acceleration / (rate * rate) * TXS_TEXEL * TXS_FINE, -limit, limit));
}

txs_area txs_tile_area(const txs_world *world) {
  return (txs_area){0, 0, txs_divide_up(world->desc.width, TXS_SLEEP_TILE_WIDTH),
                    txs_divide_up(world->desc.height, TXS_SLEEP_TILE_HEIGHT)};
}

uint32_t txs_random_seed(const txs_world *world, uint32_t who) {
  return txs_scramble(txs_scramble(txs_scramble(world->desc.seed) + (uint32_t)world->step) + who);
}

static txs_result check_gravity(double x, double y) {
  TXS_TRY(txs_check_range("gravity", x, -HUGE_VALUE, HUGE_VALUE));
  return txs_check_range("gravity", y, -HUGE_VALUE, HUGE_VALUE);
}

static txs_result complete_desc(const txs_device *device, txs_world_desc *desc) {
  TXS_REQUIRE_RESERVED(desc);
  txs_device_info info;
  TXS_TRY(txs_device_get_info(device, &info));
  if (desc->width == 0 && desc->height == 0) {
    desc->width = 256;
    desc->height = 144;
  }
  if (desc->width < 1 || desc->height < 1)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "size is %d x %d, but must be at least 1 x 1", desc->width,
                    desc->height);
  if (txs_max(desc->width, desc->height) > info.max_world_side)
    return TXS_FAIL(TXS_ERROR_LIMIT, "size is %d x %d, but the limit is %d x %d", desc->width,
                    desc->height, info.max_world_side, info.max_world_side);
  if (desc->rate == 0) desc->rate = TXS_DEFAULT_RATE;
  TXS_TRY(txs_check_range("rate", desc->rate, 1, 100000));
  if (desc->impact_speed == 0) desc->impact_speed = desc->rate / 32;
  TXS_TRY(txs_check_range("impact_speed", desc->impact_speed, 0, HUGE_VALUE));
  TXS_TRY(txs_check_range("edges", desc->edges, TXS_EDGES_SOLID, TXS_EDGES_COLLIDING));
  TXS_TRY(check_gravity(desc->gravity_x, desc->gravity_y));
  return txs_choose_backend(device, &desc->backend);
}

txs_result txs_make_buffers(txs_gpu *gpu, txs_buffer *buffers[TXS_BUFFER_COUNT]) {
  const uint32_t zeros[8] = {0};
  TXS_TRY(gpu->ops->buffer_create(gpu, sizeof(txs_settings), &buffers[TXS_SETTINGS]));
  TXS_TRY(gpu->ops->buffer_create(gpu, sizeof zeros, &buffers[TXS_EVENT_COUNTER]));
  TXS_TRY(gpu->ops->buffer_create(gpu, sizeof zeros, &buffers[TXS_GROUP_COUNTS]));
  gpu->ops->buffer_write(gpu, buffers[TXS_EVENT_COUNTER], zeros, sizeof zeros);
  return TXS_OK;
}

static txs_result create_resources(txs_world *world) {
  TXS_TRY(txs_need_texture(world, TXS_CELLS, world->desc.width, world->desc.height));
  TXS_TRY(txs_need_texture(world, TXS_CLAIMED, world->desc.width, world->desc.height));
  TXS_TRY(txs_need_texture(world, TXS_MATERIAL_TABLE, TXS_TABLE_WIDTH, TXS_TABLE_HEIGHT));
  txs_area tiles = txs_tile_area(world);
  TXS_TRY(txs_need_texture(world, TXS_QUIET_TILES, tiles.width, tiles.height));
  TXS_TRY(txs_need_texture(world, TXS_SPARE_QUIET_TILES, tiles.width, tiles.height));
  TXS_TRY(txs_need_slot_texture(world, TXS_TRACKER));
  TXS_TRY(txs_need_slot_texture(world, TXS_DATA));
  return txs_make_buffers(world->gpu, world->buffers);
}

static txs_result furnish(txs_world *world) {
  world->walls = world->own_walls = (txs_lattice){world->desc.width, world->desc.height, NULL};
  world->settings_stale = world->disturbed = true;
  TXS_TRY(txs_ids_create(world));
  TXS_TRY(txs_orders_create(world));
  TXS_TRY(TXS_ON_GPU(world, create_resources(world)));
  return world->desc.bare ? TXS_OK : txs_define_builtin_materials(world);
}

txs_result txs_world_create(txs_device *device, const txs_world_desc *desc, txs_world **world) {
  TXS_REQUIRE(device);
  TXS_REQUIRE(world);
  txs_world_desc complete = desc ? *desc : (txs_world_desc){0};
  TXS_TRY(complete_desc(device, &complete));
  txs_world *made = calloc(1, sizeof *made);
  if (!made) return TXS_OUT_OF_MEMORY();
  made->device = device;
  made->gpu = txs_gpu_for(device, complete.backend);
  made->desc = complete;
  txs_result result = furnish(made);
  if (result == TXS_OK)
    *world = made;
  else
    txs_world_destroy(made);
  return result;
}

void txs_world_destroy(txs_world *world) {
  if (!world) return;
  txs_gpu *gpu = world->gpu;
  txs_release_sight(world);
  gpu->ops->enter(gpu);
  txs_queries_destroy(world);
  txs_events_destroy(world);
  txs_release_programs(world);
  for (int name = 0; name < TXS_TEXTURE_COUNT; name++) txs_drop_texture(world, name);
  for (int i = 0; i < TXS_BUFFER_COUNT; i++) gpu->ops->buffer_destroy(gpu, world->buffers[i]);
  // Any result but TXS_OK keeps the message of the failure that led here.
  gpu->ops->leave(gpu, TXS_NOT_READY);
  txs_orders_destroy(&world->orders);
  txs_ids_destroy(&world->ids);
  txs_colliders_destroy(&world->colliders);
  free(world->materials.reactions);
  txs_mosaic_free(&world->portrait);
  txs_mosaic_free(&world->backdrop);
  free(world->walls.words);
  free(world->own_walls.words);
  free(world->hook.name);
  free(world->hook.source);
  free(world->hook.code);
  free(world);
}

txs_result txs_world_get_desc(const txs_world *world, txs_world_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  *desc = world->desc;
  return TXS_OK;
}

uint64_t txs_step_count(const txs_world *world) { return world ? world->step : 0; }

txs_result txs_set_gravity(txs_world *world, double x, double y) {
  TXS_REQUIRE(world);
  TXS_TRY(check_gravity(x, y));
  world->desc.gravity_x = x;
  world->desc.gravity_y = y;
  world->settings_stale = world->materials.table_stale = world->disturbed = true;
  return TXS_OK;
}

txs_result txs_set_edges(txs_world *world, txs_edges edges) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("edges", edges, TXS_EDGES_SOLID, TXS_EDGES_COLLIDING));
  world->desc.edges = edges;
  world->disturbed = true;
  return TXS_OK;
}

txs_result txs_set_collisions(txs_world *world, bool collisions) {
  TXS_REQUIRE(world);
  if (world->desc.no_collisions == !collisions) return TXS_OK;
  TXS_TRY(txs_make_way_for_solids(world, &world->backdrop, collisions));
  world->desc.no_collisions = !collisions;
  world->disturbed = true;
  return txs_raise_solids(world);
}

txs_result txs_set_wall_color(txs_world *world, txs_color color) {
  TXS_REQUIRE(world);
  world->desc.wall_color = color;
  return TXS_OK;
}

txs_result txs_set_sleep(txs_world *world, bool sleep) {
  TXS_REQUIRE(world);
  world->desc.no_sleep = !sleep;
  world->disturbed = true;
  return TXS_OK;
}
