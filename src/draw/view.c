// The world's textures as the renderers see them: its own, or copies if it steps on another GPU.
#include "draw/drawing.h"
#include "sim/commands.h"
#include "sim/fixtures.h"

static bool contains(txs_area outer, txs_area inner) {
  return outer.x <= inner.x && inner.x + inner.width <= outer.x + outer.width &&
         outer.y <= inner.y && inner.y + inner.height <= outer.y + outer.height;
}

static txs_result show(txs_world *world, const txs_resource *resource, txs_area area,
                       txs_mirror *mirror, txs_texture **shown) {
  txs_gpu *gpu = txs_drawing_gpu(world);
  txs_texture *original = *shown = txs_texture_of(world, resource);
  if (!original || gpu == world->gpu) return TXS_OK;
  if (!mirror->texture) TXS_TRY(gpu->ops->texture_create(gpu, *original, &mirror->texture));
  *shown = mirror->texture;
  if (mirror->version == original->version && contains(mirror->area, area)) return TXS_OK;
  TXS_TRY(TXS_ON_GPU(world, txs_copy_across(world->gpu, original, gpu, mirror->texture, area)));
  *mirror = (txs_mirror){mirror->texture, area, original->version};
  return TXS_OK;
}

txs_result txs_view_world(txs_world *world, txs_area area, txs_world_view *view) {
  txs_mirror *mirrors = txs_drawing_of(world)->mirrors;
  area = txs_grown(area, 0, world->desc.width, world->desc.height);
  TXS_TRY(txs_flush_commands(world));
  TXS_TRY(show(world, &txs_cells, area, &mirrors[0], &view->cells));
  TXS_TRY(show(world, &txs_wall_corners, area, &mirrors[1], &view->walls));
  return show(world, &txs_particle_data, txs_used_slot_area(txs_ids_of(world)), &mirrors[2],
              &view->data);
}

txs_result txs_view_collider_shapes(txs_world *world, txs_texture **shapes) {
  txs_gpu *gpu = txs_drawing_gpu(world);
  txs_mirror *mirror = &txs_drawing_of(world)->mirrors[3];
  const txs_texture *list = txs_texture_of(world, &txs_collider_shapes);
  if (mirror->texture && mirror->version != list->version) { // it may have grown
    gpu->ops->texture_destroy(gpu, mirror->texture);
    *mirror = (txs_mirror){0};
  }
  return show(world, &txs_collider_shapes, (txs_area){0, 0, list->width, list->height}, mirror,
              shapes);
}

txs_result txs_cell_texture(txs_world *world, unsigned *texture) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(texture);
  txs_gpu *gpu = txs_drawing_gpu(world);
  txs_world_view view = {0};
  TXS_TRY(txs_check_can_draw(gpu));
  TXS_TRY(TXS_WITH(gpu, txs_view_world(world, txs_world_area(world), &view)));
  *texture = gpu->ops->texture_handle(view.cells);
  return TXS_OK;
}
