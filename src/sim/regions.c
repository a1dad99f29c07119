// Commands on everything in a shape: particles, walls and drains.
#include "sim/world.h"

txs_result txs_each_texel(txs_world *world, const txs_shape *shape, txs_texel_action act,
                          void *context) {
  txs_area area = txs_shape_area(shape, 0, world->desc.width, world->desc.height);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) {
      if (txs_shape_contains(shape, x + 0.5, y + 0.5))
        TXS_TRY(act(world, x, y, context));
      else
        x += (int)(txs_shape_clearance(shape, x + 0.5, y + 0.5) * 0.99);
    }
  return TXS_OK;
}

static txs_result order_at(txs_world *world, int x, int y, void *context) {
  txs_order *order = context;
  order->target = txs_pack_pair(x, y);
  return txs_give_order(world, order);
}

txs_result txs_erase(txs_world *world, const txs_shape *shape, txs_material only) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_shape_check(shape));
  TXS_TRY(txs_check_only(world, only));
  if (world->ids.attempts == 0) return TXS_OK; // as when a scene's walls go up
  return txs_each_texel(world, shape, order_at, &(txs_order){.verb = TXS_ERASE, .only = only});
}

txs_result txs_convert(txs_world *world, const txs_shape *shape, txs_material only,
                       txs_material into) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_shape_check(shape));
  TXS_TRY(txs_check_only(world, only));
  TXS_TRY(txs_check_material(world, into));
  txs_note_placed(world, into, 0);
  return txs_each_texel(world, shape, order_at,
                        &(txs_order){.verb = TXS_RETYPE, .only = only, .value = into});
}

typedef struct shove {
  const txs_push_desc *desc;
  double centre_x, centre_y;
  bool clamped;
} shove;

static txs_result push_at(txs_world *world, int x, int y, void *context) {
  shove *push = context;
  double dx = x + 0.5 - push->centre_x, dy = y + 0.5 - push->centre_y;
  double length = txs_length(dx, dy), outward = length > 0 ? push->desc->outward : 0;
  length = length > 0 ? length : 1;
  txs_order order =
      txs_push_order(world, push->desc->vx + dx / length * outward,
                     push->desc->vy + dy / length * outward, push->desc->damping, &push->clamped);
  return order_at(world, x, y, &order);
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
  shove push = {desc, (bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2, false};
  TXS_TRY(txs_each_texel(world, shape, push_at, &push));
  if (push.clamped) txs_warn_of_speed(world);
  return TXS_OK;
}

txs_result txs_upload_walls(txs_world *world, txs_area area) {
  const txs_lattice *walls = &world->walls;
  if (!world->textures[TXS_WALLS]) area = (txs_area){0, 0, walls->width, walls->height};
  TXS_TRY(txs_need_texture(world, TXS_WALLS, walls->width, walls->height));
  world->disturbed = true;
  if (area.width > 0 && area.height > 0)
    world->gpu->ops->texture_write(world->gpu, world->textures[TXS_WALLS], area,
                                   walls->words + (size_t)area.y * walls->width + area.x,
                                   walls->width);
  return TXS_OK;
}

txs_result txs_need_walls(txs_world *world) {
  if (world->textures[TXS_WALLS]) return TXS_OK;
  TXS_TRY(txs_lattice_allocate(&world->walls));
  return TXS_ON_GPU(world, txs_upload_walls(world, (txs_area){0}));
}

static txs_result upload_near(txs_world *world, const txs_shape *shape) {
  return txs_merge_walls(world, txs_lattice_area(&world->walls, shape));
}

txs_result txs_add_wall(txs_world *world, const txs_shape *shape) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_shape_check(shape));
  txs_shape wall = *shape;
  if (wall.kind == TXS_SHAPE_RECT && wall.width > 0 && wall.height > 0) {
    // Thinner, it could miss every texel's centre and so stop nothing.
    wall.x -= fmax(1 - wall.width, 0) / 2;
    wall.y -= fmax(1 - wall.height, 0) / 2;
    wall.width = fmax(wall.width, 1);
    wall.height = fmax(wall.height, 1);
  }
  // In this order, no failure leaves a particle inside a wall.
  TXS_TRY(txs_need_walls(world));
  TXS_TRY(txs_erase(world, &wall, 0));
  TXS_TRY(txs_lattice_add(txs_editable_walls(world), &wall));
  return upload_near(world, &wall);
}

static txs_result drain_at(txs_world *world, int x, int y, void *context) {
  (void)context;
  txs_editable_walls(world)->words[(size_t)y * world->walls.width + x] |= TXS_DRAIN_TEXEL;
  return TXS_OK;
}

txs_result txs_add_drain(txs_world *world, const txs_shape *shape) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_shape_check(shape));
  TXS_TRY(txs_need_walls(world));
  world->has_drains = true;
  TXS_TRY(txs_each_texel(world, shape, drain_at, NULL));
  return upload_near(world, shape);
}

txs_result txs_erase_walls(txs_world *world, const txs_shape *shape) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_shape_check(shape));
  if (!world->textures[TXS_WALLS]) return TXS_OK;
  TXS_TRY(txs_lattice_cut(txs_editable_walls(world), shape));
  return upload_near(world, shape);
}

bool txs_is_wall(const txs_world *world, double x, double y) {
  return world && txs_is_inside(world, x, y) && txs_lattice_is_solid(&world->walls, (int)x, (int)y);
}
