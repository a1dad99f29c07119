// Commands on all the particles in a shape.
#include "sim/commands.h"

typedef struct sweep {
  txs_world *world;
  txs_command command;
} sweep;

static txs_result command_at(int x, int y, void *context) {
  const sweep *all = context;
  return txs_command_texel(all->world, x, y, all->command);
}

static txs_result command_all(txs_world *world, const txs_shape *shape, txs_command command) {
  return txs_each_texel(shape, txs_world_area(world), command_at, &(sweep){world, command});
}

txs_result txs_erase(txs_world *world, const txs_shape *shape, txs_material only) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_shape_check(shape));
  TXS_TRY(txs_check_only(txs_materials_of(world), only));
  if (txs_ids_of(world)->attempts == 0) return TXS_OK; // as when a scene's walls go up
  return command_all(world, shape, (txs_command){.verb = TXS_ERASE, .only = only});
}

txs_result txs_convert(txs_world *world, const txs_shape *shape, txs_material only,
                       txs_material into) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_shape_check(shape));
  TXS_TRY(txs_check_only(txs_materials_of(world), only));
  TXS_TRY(txs_check_material(txs_materials_of(world), into));
  txs_note_placed(txs_materials_of(world), into, 0);
  return command_all(world, shape, (txs_command){.verb = TXS_RETYPE, .only = only, .value = into});
}

typedef struct shove {
  txs_world *world;
  const txs_push_desc *desc;
  double centre_x, centre_y;
  bool clamped;
} shove;

static txs_result push_at(int x, int y, void *context) {
  shove *push = context;
  double dx = x + 0.5 - push->centre_x, dy = y + 0.5 - push->centre_y;
  double length = txs_length(dx, dy), outward = length > 0 ? push->desc->outward : 0;
  length = length > 0 ? length : 1;
  txs_command command =
      txs_push_command(push->world, push->desc->vx + dx / length * outward,
                       push->desc->vy + dy / length * outward, push->desc->damping, &push->clamped);
  return txs_command_texel(push->world, x, y, command);
}

txs_result txs_push(txs_world *world, const txs_shape *shape, const txs_push_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  TXS_REQUIRE_RESERVED(desc);
  TXS_TRY(txs_shape_check(shape));
  TXS_TRY(txs_check_velocity(desc->vx, desc->vy));
  TXS_TRY(txs_check_velocity(desc->outward, 0));
  TXS_TRY(txs_check_range("damping", desc->damping, 0, 1));
  txs_bounds bounds = txs_shape_bounds(shape);
  shove push = {world, desc, (bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2,
                false};
  TXS_TRY(txs_each_texel(shape, txs_world_area(world), push_at, &push));
  if (push.clamped) txs_warn_of_speed(world);
  return TXS_OK;
}
