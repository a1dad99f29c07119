// A backdrop: a mosaic whose points stand until a shock loosens them.
#include "sim/storage.h"
#include "sim/world.h"

#include <stdlib.h>

// Rec. 601 luma, from 0 to 1; what is transparent is dark.
static double brightness_of(txs_color color) {
  uint32_t luma = 299 * (color >> 24) + 587 * (color >> 16 & 0xFFU) + 114 * (color >> 8 & 0xFFU);
  return luma * (color & 0xFFU) / (1000.0 * 255 * 255);
}

txs_result txs_allocate_states(txs_mosaic *backdrop) {
  backdrop->states = calloc(txs_point_count(backdrop) / 4 + 1, 4);
  return backdrop->states ? TXS_OK : TXS_OUT_OF_MEMORY();
}

// A point behind one of the world's walls could never become a particle.
static txs_result stand(txs_world *world, txs_mosaic *made) {
  txs_picture mask = {0};
  TXS_TRY(txs_allocate_states(made));
  if (made->mask.pixels) TXS_TRY(txs_picture_scaled(&made->mask, made->columns, made->rows, &mask));
  for (size_t point = 0; point < txs_point_count(made); point++) {
    txs_spawn_desc at = txs_point_particle(world, made, point);
    if (!at.color || txs_lattice_is_solid(txs_editable_walls(world), (int)at.x, (int)at.y))
      continue;
    txs_color depth =
        txs_picture_pixel(&mask, (int)(point % made->columns), (int)(point / made->columns));
    bool solid = brightness_of(depth) >= made->desc.solid_from;
    made->states[point] = solid ? TXS_POINT_SOLID : TXS_POINT_STANDING;
    made->standing++;
  }
  txs_picture_free(&mask);
  return TXS_OK;
}

void txs_note_backdrop(txs_world *world) {
  const txs_mosaic_desc *desc = &world->backdrop.desc;
  const txs_material_desc *material = &world->materials.descs[desc->material];
  double largest = (desc->size > 0 ? desc->size : material->size) * (1 + desc->size_jitter);
  txs_note_placed(world, desc->material, txs_size_class(material, fmin(largest, TXS_MAX_SIZE)));
}

txs_result txs_set_backdrop(txs_world *world, const txs_mosaic_desc *desc) {
  TXS_REQUIRE(world);
  txs_mosaic made = {0};
  txs_result result = TXS_OK;
  if (desc) result = txs_mosaic_make(world, desc, &world->backdrop, TXS_BACKDROP_DETAIL, &made);
  if (desc && result == TXS_OK) result = stand(world, &made);
  if (result == TXS_OK) result = txs_make_way_for_solids(world, &made, !world->desc.no_collisions);
  if (result != TXS_OK) {
    txs_mosaic_free(&made);
    return result;
  }
  txs_mosaic_replace(&world->backdrop, &made);
  if (desc) txs_note_backdrop(world);
  if (desc) txs_end_spreading_shocks(world); // one would loosen again all that it has passed
  return txs_raise_solids(world);
}

size_t txs_standing_points(const txs_world *world) { return world ? world->backdrop.standing : 0; }
