// A backdrop: a mosaic whose points stand until a shock loosens them.
#include "effects/capture.h"
#include "pictures/formats.h"
#include "sim/fixtures.h"

#include <stdlib.h>
#include <string.h>

// Rec. 601 luma, from 0 to 1; what is transparent is dark.
static double brightness_of(txs_color color) {
  uint32_t luma = 299 * (color >> 24) + 587 * (color >> 16 & 0xFFU) + 114 * (color >> 8 & 0xFFU);
  return luma * (color & 0xFFU) / (1000.0 * 255 * 255);
}

// All absent, and padded to whole words.
static txs_result allocate_states(txs_mosaic *backdrop) {
  backdrop->states = calloc(txs_point_count(backdrop) / 4 + 1, 4);
  return backdrop->states ? TXS_OK : TXS_OUT_OF_MEMORY();
}

static txs_result make_room_for_whole(const txs_world *world, txs_mosaic *backdrop) {
  txs_whole *whole = &backdrop->whole;
  if (!backdrop->mask.pixels || whole->states) return TXS_OK;
  whole->walls.width = world->desc.width;
  whole->walls.height = world->desc.height;
  TXS_TRY(txs_sdf_allocate(&whole->walls));
  whole->states = malloc(txs_point_count(backdrop));
  return whole->states ? TXS_OK : TXS_OUT_OF_MEMORY();
}

// A point behind one of the world's walls could never become a particle.
static txs_result stand(txs_world *world, txs_mosaic *made) {
  TXS_TRY(allocate_states(made));
  made->standing = made->whole.known ? made->whole.standing : 0;
  if (made->whole.known) {
    memcpy(made->states, made->whole.states, txs_point_count(made));
    return TXS_OK;
  }
  txs_picture mask = {0};
  if (made->mask.pixels)
    TXS_TRY(txs_picture_scaled(&made->mask, made->grid.columns, made->grid.rows, &mask));
  const txs_sdf *walls = txs_own_walls(world);
  size_t point = 0;
  for (int row = 0; row < made->grid.rows; row++) {
    int y = (int)txs_row_middle(world, made, row);
    for (int column = 0; column < made->grid.columns; column++, point++) {
      int x = (int)txs_column_middle(world, made, column);
      if (!made->colors[point] || txs_sdf_is_solid(walls, x, y)) continue;
      bool solid = brightness_of(txs_picture_pixel(&mask, column, row)) >= made->desc.solid_from;
      made->states[point] = solid ? TXS_POINT_SOLID : TXS_POINT_STANDING;
      made->standing++;
    }
  }
  txs_picture_free(&mask);
  return TXS_OK;
}

// Only the points' states are made anew, so the picture is not sampled or sent to the renderer
// again.
static txs_result mend(txs_world *world, const txs_mosaic_desc *desc) {
  txs_mosaic *backdrop = txs_backdrop_of(world);
  TXS_TRY(make_room_for_whole(world, backdrop));
  txs_mosaic mended = *backdrop;
  mended.desc = *desc;
  mended.states_version++;
  mended.whole.known &= desc->solid_from == backdrop->desc.solid_from;
  txs_result result = stand(world, &mended);
  if (result == TXS_OK)
    result = txs_make_way_for_solids(world, &mended, !world->desc.no_collisions);
  free(result == TXS_OK ? backdrop->states : mended.states);
  if (result == TXS_OK) *backdrop = mended;
  return result;
}

static txs_result replace(txs_world *world, const txs_mosaic_desc *desc) {
  txs_mosaic made = {0};
  txs_result result =
      txs_mosaic_make(world, desc, txs_backdrop_of(world), TXS_BACKDROP_DETAIL, &made);
  if (result == TXS_OK) result = make_room_for_whole(world, &made);
  if (result == TXS_OK) result = stand(world, &made);
  if (result == TXS_OK) result = txs_make_way_for_solids(world, &made, !world->desc.no_collisions);
  if (result != TXS_OK) {
    txs_mosaic_free(&made);
    return result;
  }
  if (desc->mask && !txs_count_opaque(desc->mask))
    txs_warn(world->device, "the mask is transparent, which counts as dark: not solid");
  txs_mosaic_replace(txs_backdrop_of(world), &made);
  return TXS_OK;
}

txs_result txs_set_backdrop(txs_world *world, const txs_mosaic_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  if (desc) {
    txs_mosaic_desc complete = *desc;
    bool suits;
    TXS_TRY(txs_mosaic_suits(world, txs_backdrop_of(world), &complete, &suits));
    TXS_TRY(suits ? mend(world, &complete) : replace(world, desc));
    txs_end_spreading_shocks(world); // one would loosen again all that it has passed
  } else {
    txs_mosaic_replace(txs_backdrop_of(world), &(txs_mosaic){0});
  }
  return txs_raise_whole_solids(world);
}

typedef struct point_search {
  const txs_mosaic *backdrop;
  txs_point_state state;
  txs_texel_visitor *visit;
  void *context;
} point_search;

static txs_result search_span(txs_span span, int row, void *context) {
  const point_search *search = context;
  const uint8_t *first = search->backdrop->states + (size_t)row * search->backdrop->grid.columns;
  const uint8_t *at = first + span.first, *end = at + span.count;
  for (; (at = memchr(at, search->state, end - at)); at++)
    TXS_TRY(search->visit((int)(at - first), row, search->context));
  return TXS_OK;
}

txs_result txs_each_point(const txs_mosaic *backdrop, txs_annulus ring, txs_point_state state,
                          txs_texel_visitor *visit, void *context) {
  return txs_each_ring_span(ring, backdrop->grid, search_span,
                            &(point_search){backdrop, state, visit, context});
}

size_t txs_standing_points(const txs_world *world) {
  return world ? txs_backdrop_of(world)->standing + txs_cloud_of(world)->standing : 0;
}

bool txs_get_backdrop(const txs_world *world, txs_mosaic_desc *desc) {
  return world && txs_mosaic_get(txs_backdrop_of(world), desc);
}

static txs_result check_states(txs_mosaic *backdrop) {
  int highest = backdrop->mask.pixels ? TXS_POINT_SOLID : TXS_POINT_STANDING;
  for (size_t point = 0; point < txs_point_count(backdrop); point++) {
    if (backdrop->states[point] > highest) return TXS_DAMAGED("a backdrop's point");
    backdrop->standing += backdrop->states[point] != TXS_POINT_ABSENT;
  }
  return TXS_OK;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  txs_mosaic *backdrop = txs_backdrop_of(world);
  TXS_TRY(txs_mosaic_archive(world, backdrop, archive));
  if (!backdrop->picture.pixels) return TXS_OK;
  if (archive->mode == TXS_READING) TXS_TRY(allocate_states(backdrop));
  txs_archive_runs(archive, (uint32_t *)(void *)backdrop->states,
                   (txs_point_count(backdrop) + 3) / 4);
  if (archive->mode != TXS_READING) return TXS_OK;
  TXS_TRY(check_states(backdrop));
  TXS_TRY(txs_make_way_for_solids(world, backdrop, !world->desc.no_collisions));
  return txs_raise_solids(world, !world->desc.no_collisions);
}

static txs_result reconfigure(txs_world *world, const txs_world_desc *next) {
  if (next->no_collisions == world->desc.no_collisions) return TXS_OK;
  TXS_TRY(txs_make_way_for_solids(world, txs_backdrop_of(world), !next->no_collisions));
  return txs_raise_solids(world, !next->no_collisions);
}

static void describe(const txs_world *world, txs_setup *setup) {
  if (txs_backdrop_of(world)->standing == 0) return;
  txs_use(setup, TXS_LOOK_UPS, true);
  const txs_mosaic_desc *desc = &txs_backdrop_of(world)->desc;
  const txs_material_desc *material = &txs_materials_of(world)->descs[desc->material];
  double largest = (desc->size > 0 ? desc->size : material->size) * (1 + desc->size_jitter);
  txs_expect_debris(world, setup, desc->material, fmin(largest, TXS_MAX_SIZE));
}

static void destroy(txs_world *world) { txs_mosaic_free(txs_backdrop_of(world)); }

static const txs_pass_desc *const passes[] = {&txs_occupants_pass, NULL};
const txs_part txs_backdrop_part = {sizeof(txs_mosaic),         .destroy = destroy,
                                    .describe = describe,       .passes = passes,
                                    .reconfigure = reconfigure, .archive = archive_state};
