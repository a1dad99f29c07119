// What a program may ask of each collider: that it feels walls, and that it is drawn.
#include "sim/fixtures.h"

#include <stdlib.h>

static txs_result feel_walls(txs_collider_state *collider, bool feels) {
  if (feels == collider->desc.feels_walls) return TXS_OK;
  if (collider->shape.depth)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "feels_walls is for 2D worlds, and this one is 3D");
  txs_outline outline = {0};
  if (feels) TXS_TRY(txs_trace_outline(&collider->shape, txs_pivot_of(collider), &outline));
  free(collider->outline.points);
  collider->outline = outline;
  collider->desc.feels_walls = feels;
  return TXS_OK;
}

txs_result txs_collider_set(txs_world *world, txs_collider collider,
                            const txs_collider_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  TXS_REQUIRE_RESERVED(desc);
  txs_collider_state *found;
  TXS_TRY(txs_find_collider(world, collider, &found));
  TXS_TRY(feel_walls(found, desc->feels_walls));
  found->desc.color = desc->color;
  return TXS_OK;
}

txs_result txs_collider_get(const txs_world *world, txs_collider collider,
                            txs_collider_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  txs_collider_state *found;
  TXS_TRY(txs_find_collider(world, collider, &found));
  *desc = found->desc;
  return TXS_OK;
}

static txs_result archive_feelers(txs_world *world, txs_archive *archive) {
  TXS_EACH_COLLIDER(each, world) {
    if (!each->handle) continue;
    bool feels = each->desc.feels_walls;
    txs_archive_bool(archive, &feels);
    TXS_TRY(feel_walls(each, feels));
  }
  return TXS_OK;
}

static bool has_feelers(const txs_world *world) {
  TXS_EACH_COLLIDER(each, world) {
    if (each->desc.feels_walls) return true;
  }
  return false;
}

const txs_part txs_wall_feelers_part = {
    .archive = archive_feelers, .chunk = "collider_walls", .in_use = has_feelers};

static txs_result archive_colors(txs_world *world, txs_archive *archive) {
  TXS_EACH_COLLIDER(each, world) {
    if (each->handle) txs_archive_words(archive, &each->desc.color, 1);
  }
  return TXS_OK;
}

static bool has_colors(const txs_world *world) {
  TXS_EACH_COLLIDER(each, world) {
    if (each->desc.color) return true;
  }
  return false;
}

const txs_part txs_collider_colors_part = {
    .archive = archive_colors, .chunk = "collider_colors", .in_use = has_colors, .is_look = true};
