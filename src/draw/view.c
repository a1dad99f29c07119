// What the renderers see of a world: its own textures, or their mirrors.
#include "sim/world.h"

#include <stdlib.h>

enum { TEXELS_A_BAND = 1 << 18 };

static txs_result copy_band(txs_gpu *from_gpu, txs_texture *from, txs_gpu *to_gpu, txs_texture *to,
                            txs_area band, uint32_t *words) {
  txs_readback *readback;
  TXS_TRY(from_gpu->ops->read_begin(from_gpu, from, band, &readback));
  txs_result result =
      from_gpu->ops->read_copy(from_gpu, readback, 0, (size_t)band.width * band.height, words);
  from_gpu->ops->read_end(from_gpu, readback);
  if (result == TXS_OK) to_gpu->ops->texture_write(to_gpu, to, band, words, band.width);
  return result;
}

txs_result txs_copy_across(txs_gpu *from_gpu, txs_texture *from, txs_gpu *to_gpu, txs_texture *to,
                           txs_area area) {
  if (area.width <= 0 || area.height <= 0) return TXS_OK;
  int rows = txs_min(TEXELS_A_BAND / area.width, area.height);
  uint32_t *words = malloc(sizeof *words * area.width * rows * from->words);
  txs_result result = words ? TXS_OK : TXS_OUT_OF_MEMORY();
  for (int y = 0; y < area.height && result == TXS_OK; y += rows) {
    txs_area band = {area.x, area.y + y, area.width, txs_min(rows, area.height - y)};
    result = copy_band(from_gpu, from, to_gpu, to, band, words);
  }
  free(words);
  return result;
}

void txs_drop_mirrors(txs_gpu *gl, txs_mirrors *mirrors) {
  gl->ops->texture_destroy(gl, mirrors->cells.texture);
  gl->ops->texture_destroy(gl, mirrors->data.texture);
  gl->ops->texture_destroy(gl, mirrors->walls.texture);
  *mirrors = (txs_mirrors){0};
}

txs_gpu *txs_world_gpu(const txs_world *world) { return world->device->gpu; }

const txs_drawing *txs_world_drawing(const txs_world *world) { return world->drawing; }

static bool is_mirrored(const txs_world *world) { return world->gpu != txs_world_gpu(world); }

// Replaces `*texture` with its mirror, which is made if need be.
static txs_result use_mirror(txs_gpu *gl, txs_mirror *mirror, txs_texture **texture) {
  const txs_texture *original = *texture, *old = mirror->texture;
  if (!original) return TXS_OK;
  if (!old || old->width != original->width || old->height != original->height) {
    gl->ops->texture_destroy(gl, mirror->texture);
    *mirror = (txs_mirror){0};
    TXS_TRY(gl->ops->texture_create(gl, *original, &mirror->texture));
  }
  *texture = mirror->texture;
  return TXS_OK;
}

txs_result txs_world_sight(txs_world *world, txs_sight *sight) {
  TXS_TRY(txs_flush_orders(world));
  *sight = (txs_sight){
      .cells = world->textures[TXS_CELLS],
      .data = world->textures[TXS_DATA],
      .walls = world->walls.words ? world->textures[TXS_WALLS] : NULL,
      .slot_shift = world->ids.shift,
      .slot_rows = world->ids.rows,
      .largest_size = txs_survey_materials(world).largest_class,
      .materials_version = world->materials.version,
      .drawing = &world->drawing,
  };
  if (!is_mirrored(world)) return TXS_OK;
  txs_gpu *gl = txs_world_gpu(world);
  TXS_TRY(use_mirror(gl, &world->mirrors.cells, &sight->cells));
  TXS_TRY(use_mirror(gl, &world->mirrors.data, &sight->data));
  return use_mirror(gl, &world->mirrors.walls, &sight->walls);
}

static bool contains(txs_area outer, txs_area inner) {
  return outer.x <= inner.x && inner.x + inner.width <= outer.x + outer.width &&
         outer.y <= inner.y && inner.y + inner.height <= outer.y + outer.height;
}

static txs_result refresh(txs_world *world, txs_mirror *mirror, txs_texture_name name,
                          txs_area area) {
  txs_texture *original = world->textures[name];
  if (!mirror->texture || !original) return TXS_OK;
  if (mirror->version == original->version && contains(mirror->area, area)) return TXS_OK;
  TXS_TRY(txs_copy_across(world->gpu, original, txs_world_gpu(world), mirror->texture, area));
  mirror->version = original->version;
  mirror->area = area;
  return TXS_OK;
}

static txs_result refresh_all(txs_world *world, txs_area area) {
  txs_area used_slots = {0, 0, 1 << world->ids.shift, world->ids.used_rows};
  TXS_TRY(refresh(world, &world->mirrors.cells, TXS_CELLS, area));
  TXS_TRY(refresh(world, &world->mirrors.walls, TXS_WALLS, area));
  return refresh(world, &world->mirrors.data, TXS_DATA, used_slots);
}

txs_result txs_world_reveal(txs_world *world, txs_area area) {
  if (!is_mirrored(world)) return TXS_OK;
  int left = txs_max(area.x, 0), right = txs_min(area.x + area.width, world->desc.width);
  int top = txs_max(area.y, 0), bottom = txs_min(area.y + area.height, world->desc.height);
  return TXS_ON_GPU(world, refresh_all(world, (txs_area){left, top, right - left, bottom - top}));
}

void txs_release_sight(txs_world *world) {
  txs_gpu *gl = txs_world_gpu(world);
  gl->ops->enter(gl);
  txs_drawing_destroy(gl, world->drawing);
  txs_drop_mirrors(gl, &world->mirrors);
  gl->ops->leave(gl, TXS_NOT_READY);
}

static txs_result name_cells(txs_world *world, unsigned *texture) {
  txs_sight sight;
  TXS_TRY(txs_world_sight(world, &sight));
  TXS_TRY(txs_world_reveal(world, (txs_area){0, 0, world->desc.width, world->desc.height}));
  *texture = txs_world_gpu(world)->ops->texture_handle(sight.cells);
  return TXS_OK;
}

txs_result txs_cell_texture(txs_world *world, unsigned *texture) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(texture);
  txs_gpu *gl = txs_world_gpu(world);
  gl->ops->enter(gl);
  return gl->ops->leave(gl, name_cells(world, texture));
}
