// Fills a new world by writing its cells outright, with no commands.
#include "sim/fixtures.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS_A_BAND = 32 }; // in 2D. Voxels are settled all at once

typedef struct filler {
  txs_world *world;
  void (*fill_row)(int y, txs_settler *row, void *user);
  void (*fill_row_3d)(int y, int z, txs_settler_3d *row, void *user);
  void *user;
  union {
    txs_settler *flat;
    txs_settler_3d *deep;
  } row;
  int rows; // of a band
  txs_cell *band;
  uint32_t *depths;
  uint32_t kinds[TXS_MAX_MATERIALS + 1]; // a cell's last word, for each material met so far
} filler;

static txs_result meet_material(filler *self, txs_material material) {
  txs_world *world = self->world;
  TXS_TRY(txs_check_material(txs_materials_of(world), material));
  const txs_material_desc *desc = &txs_materials_of(world)->descs[material];
  int size_class = txs_size_class(desc, 0);
  txs_note_placed(txs_materials_of(world), material, size_class);
  self->kinds[material] =
      txs_pack_kind(material, size_class, txs_full_counter(world->desc.rate, desc));
  return TXS_OK;
}

// Not txs_pack_velocity, whose divisions would take most of the time.
static int velocity_from(double scaled) {
  if (scaled > TXS_TOP_VELOCITY) return TXS_TOP_VELOCITY;
  return scaled < -TXS_TOP_VELOCITY ? -TXS_TOP_VELOCITY : (int)(scaled + copysign(0.5, scaled));
}

static void ask_for_row(filler *self, int row) {
  const txs_world_desc *size = &self->world->desc;
  memset(self->row.deep, 0, size->width * sizeof *self->row.deep);
  if (self->fill_row)
    self->fill_row(row, self->row.flat, self->user);
  else
    self->fill_row_3d(row % size->height, row / size->height, self->row.deep, self->user);
}

static txs_settler_3d settler_at(const filler *self, int x) {
  if (!self->fill_row) return self->row.deep[x];
  return (txs_settler_3d){self->row.flat[x].material, self->row.flat[x].vx, self->row.flat[x].vy};
}

// `first` is its index in the band.
static txs_result settle_row(filler *self, int row, size_t first) {
  txs_world *world = self->world;
  const txs_materials *materials = txs_materials_of(world);
  txs_ids *ids = txs_ids_of(world);
  double scale = TXS_TEXEL / world->desc.rate;
  ask_for_row(self, row);
  for (int x = 0; x < world->desc.width; x++) {
    txs_settler_3d settler = settler_at(self, x);
    if (!settler.material) continue;
    if ((unsigned)settler.material > TXS_MAX_MATERIALS || !self->kinds[settler.material])
      TXS_TRY(meet_material(self, settler.material));
    TXS_TRY(txs_check_velocity(settler.vx, settler.vy));
    if (self->depths) TXS_TRY(txs_check_z(world, "vz", settler.vz));
    if (materials->descs[settler.material].fixed) settler.vx = settler.vy = settler.vz = 0;
    uint32_t velocity =
        txs_pack_pair(velocity_from(settler.vx * scale), velocity_from(settler.vy * scale));
    self->band[first + x] = (txs_cell){txs_pack_pair(TXS_TEXEL / 2, TXS_TEXEL / 2), velocity,
                                       txs_take_id(ids), self->kinds[settler.material]};
    if (self->depths)
      self->depths[first + x] = txs_pack_pair(TXS_TEXEL / 2, velocity_from(settler.vz * scale));
    ids->attempts++;
  }
  return TXS_OK;
}

static txs_result write_band(filler *self, txs_area rows) {
  txs_world *world = self->world;
  if (!self->depths) return txs_write(world, &txs_cells, rows, self->band, rows.width);
  TXS_TRY(txs_write_texels(world, &txs_cell_depths, self->depths, txs_world_volume(world)));
  return txs_write_texels(world, &txs_cells, self->band, txs_world_volume(world));
}

static int row_count(const txs_world *world) { return world->desc.height * txs_slices(world); }

// What was settled before a bad entry is written too, as its IDs are taken.
static txs_result settle_band(filler *self, int top) {
  txs_world *world = self->world;
  txs_area area = {0, top, world->desc.width, txs_min(self->rows, row_count(world) - top)};
  memset(self->band, 0, (size_t)area.width * area.height * sizeof *self->band);
  txs_result result = TXS_OK;
  for (int y = 0; y < area.height && result == TXS_OK; y++)
    result = settle_row(self, top + y, (size_t)y * area.width);
  TXS_TRY(write_band(self, area));
  return result;
}

static txs_result settle_all(filler *self) {
  txs_world *world = self->world;
  txs_result result = TXS_OK;
  for (int top = 0; top < row_count(world) && result == TXS_OK; top += self->rows)
    result = settle_band(self, top);
  // The books are kept in the tracking buffer, so it is filled once even if nothing tracks.
  txs_tracking_of(world)->stale = true;
  txs_result tracked = txs_refresh_tracker(world);
  if (tracked == TXS_OK) return result;
  // The books have none of the particles, so they count as refused.
  txs_clear(world, &txs_cells);
  return tracked;
}

static txs_result populate(filler *self) {
  txs_world *world = self->world;
  if (txs_ids_of(world)->next != 1 || txs_wall_sdf(world)->words)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "only a new world can be populated");
  size_t width = world->desc.width;
  self->row.deep = malloc(width * sizeof *self->row.deep);
  self->band = malloc(width * self->rows * sizeof *self->band);
  if (txs_has_voxels(world)) self->depths = calloc(width * self->rows, sizeof *self->depths);
  bool made = self->row.deep && self->band && (self->depths || !txs_has_voxels(world));
  txs_result result = made ? TXS_ON_GPU(world, settle_all(self)) : TXS_OUT_OF_MEMORY();
  free(self->row.deep);
  free(self->band);
  free(self->depths);
  return result;
}

txs_result txs_populate(txs_world *world, void (*fill_row)(int y, txs_settler *row, void *user),
                        void *user) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(fill_row);
  TXS_REQUIRE_FLAT(world);
  return populate(&(filler){world, fill_row, NULL, user, .rows = ROWS_A_BAND});
}

txs_result txs_populate_3d(txs_world *world,
                           void (*fill_row)(int y, int z, txs_settler_3d *row, void *user),
                           void *user) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(fill_row);
  TXS_REQUIRE_VOXELS(world);
  return populate(&(filler){world, NULL, fill_row, user, .rows = row_count(world)});
}
