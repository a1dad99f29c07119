// The world is cut into slices across the axis nearest to gravity, and swept from the top. A lane
// follows gravity through one texel of each slice.
#include "scene/depths.h"

#include "geometry/xyz.h"
#include "sim/commands.h"
#include "sim/fixtures.h"

#include <stdlib.h>

enum { TEXELS_A_READ = 1 << 20 };

typedef struct lane {
  int filled_until;           // the first slice past the column that it is in
  double head, depth, weight; // of that column; a weight is an acceleration
  struct fall {
    double speed, weight, terminal_speed;
  } fall; // the fastest since the last floor
} lane;

// One of a slice's two directions. In 2D the second is one texel broad.
typedef struct crosswise {
  int axis, breadth;
  double slope; // how far a lane goes this way in a slice
  int drift;    // and at most, in all of them
} crosswise;

typedef struct sweep {
  txs_world *world;
  const txs_materials *materials;
  int axis, slices; // nearest to gravity
  bool backward;    // it points to lower coordinates
  crosswise across[2];
  double gravity, stride; // the second: how far a lane goes in a slice
  double clamped_from;
  lane *lanes;
  txs_depths *found;
} sweep;

// Some whole slices, by index.
typedef struct band {
  txs_volume box;
  txs_cell *cells;
  uint32_t *fifth_words; // in 3D
} band;

// Either of a slice's number and its coordinate, from the other.
static int flipped(const sweep *self, int slice) {
  return self->backward ? self->slices - 1 - slice : slice;
}

static size_t lane_count(const crosswise *way) { return (size_t)way->breadth + way->drift; }

static size_t lane_along(const crosswise *way, int slice, int coordinate) {
  return (size_t)coordinate + (way->slope > 0 ? way->drift : 0) - txs_round(slice * way->slope);
}

static lane *lane_at(const sweep *self, int slice, int u, int v) {
  return self->lanes + lane_along(&self->across[1], slice, v) * lane_count(&self->across[0]) +
         lane_along(&self->across[0], slice, u);
}

static double weight_of(const sweep *self, const txs_material_desc *material) {
  return material->fixed ? 0 : self->gravity * (1 - material->buoyancy);
}

static void start_fall(const sweep *self, lane *in, const txs_material_desc *material,
                       double velocity) {
  double speed = fabs(velocity), weight = weight_of(self, material);
  if (weight <= 0) return;
  if (speed >= TXS_TOP_SPEED * self->world->desc.rate) speed = fmax(speed, self->clamped_from);
  double terminal_speed = material->drag > 0 ? weight / material->drag : INFINITY;
  in->fall =
      (struct fall){fmax(in->fall.speed, speed * self->stride), fmax(in->fall.weight, weight),
                    fmax(in->fall.terminal_speed, terminal_speed)};
}

static void meet_particle(const sweep *self, const band *from, size_t index, int slice, int u,
                          int v) {
  txs_cell cell = from->cells[index];
  const txs_material_desc *material = &self->materials->descs[txs_cell_material(cell)];
  double weight = weight_of(self, material), unit = self->world->desc.rate / TXS_TEXEL;
  if (weight <= 0) return;
  uint32_t velocity[] = {txs_low(cell.velocity), txs_high(cell.velocity),
                         from->fifth_words ? txs_high(from->fifth_words[index]) : 0};
  lane *own = lane_at(self, slice, u, v);
  start_fall(self, own, material, txs_signed(velocity[self->axis]) * unit);
  if (own->head > self->found->head) {
    self->found->head = own->head;
    self->found->depth = own->depth;
  }
  double diameter = txs_class_diameter(txs_cell_class(cell));
  // However a column is packed, its next disc is within two rows, each rounded to a texel.
  int reach = (int)ceil(diameter / 2), until = slice + (int)ceil(2 * (diameter + 1));
  for (int j = txs_max(v - reach, 0); j <= txs_min(v + reach, self->across[1].breadth - 1); j++)
    for (int i = txs_max(u - reach, 0); i <= txs_min(u + reach, self->across[0].breadth - 1); i++) {
      lane *beside = lane_at(self, slice, i, j);
      beside->filled_until = txs_max(beside->filled_until, until);
      beside->weight = weight;
    }
}

static void meet_emitters(const sweep *self, int slice) {
  const txs_emitters *emitters = txs_emitters_of(self->world);
  for (int i = 0; i < emitters->count; i++) {
    const txs_emitter_desc *desc = &emitters->items[i].desc;
    int at[] = {(int)desc->x, (int)desc->y, (int)desc->z};
    if (at[self->axis] != flipped(self, slice)) continue;
    start_fall(self, lane_at(self, slice, at[self->across[0].axis], at[self->across[1].axis]),
               &self->materials->descs[desc->material],
               (double[]){desc->vx, desc->vy, desc->vz}[self->axis]);
  }
}

static void descend(const sweep *self, lane *in, int slice) {
  if (slice < in->filled_until) {
    in->head += in->weight * self->stride;
    in->depth += self->stride;
    return;
  }
  in->head = in->depth = 0;
  struct fall *fall = &in->fall;
  if (fall->speed >= fall->terminal_speed) return;
  fall->speed =
      fmin(sqrt(fall->speed * fall->speed + 2 * fall->weight * self->stride), fall->terminal_speed);
  self->found->fall_speed = fmax(self->found->fall_speed, fall->speed / self->stride);
}

static bool is_floor(const sweep *self, txs_cell cell, const int at[3]) {
  const txs_sdf *walls = txs_wall_sdf(self->world);
  txs_volume grid = txs_sdf_grid(walls);
  if (cell.id) return self->materials->descs[txs_cell_material(cell)].fixed;
  return walls->words && (walls->words[txs_index_in(&grid, at[0], at[1], at[2])] &
                          (TXS_SOLID_TEXEL | TXS_DRAIN_TEXEL));
}

// Gives a texel's place in the world, and returns its index in the band.
static size_t locate(const sweep *self, const band *in, int slice, int u, int v, int at[3]) {
  at[self->axis] = flipped(self, slice);
  at[self->across[0].axis] = u;
  at[self->across[1].axis] = v;
  return txs_index_in(&in->box, at[0], at[1], at[2]);
}

static void sweep_slice(const sweep *self, int slice, const band *from) {
  int at[3] = {0};
  meet_emitters(self, slice);
  for (int v = 0; v < self->across[1].breadth; v++)
    for (int u = 0; u < self->across[0].breadth; u++) {
      size_t index = locate(self, from, slice, u, v, at);
      if (from->cells[index].id) meet_particle(self, from, index, slice, u, v);
    }
  for (int v = 0; v < self->across[1].breadth; v++)
    for (int u = 0; u < self->across[0].breadth; u++) {
      size_t index = locate(self, from, slice, u, v, at);
      if (is_floor(self, from->cells[index], at))
        *lane_at(self, slice, u, v) = (lane){0};
      else
        descend(self, lane_at(self, slice, u, v), slice);
    }
}

// A 2D world goes a band at a time, as a large one's cells would take a gigabyte. Slices of voxels
// do not lie together, so those are read at once.
static txs_result read_band(const sweep *self, int first, int *count, band *read) {
  if (txs_has_voxels(self->world)) {
    *count = self->slices;
    read->box = txs_world_volume(self->world);
    TXS_TRY(txs_read_texels(self->world, &txs_cells, &read->cells));
    return txs_read_texels(self->world, &txs_cell_depths, &read->fifth_words);
  }
  int breadth = self->across[0].breadth;
  *count = txs_min(TEXELS_A_READ / breadth, self->slices - first);
  int from = txs_min(flipped(self, first), flipped(self, first + *count - 1));
  txs_area area =
      self->axis == 0 ? (txs_area){from, 0, *count, breadth} : (txs_area){0, from, breadth, *count};
  read->box = txs_volume_of(area);
  return txs_read(self->world, &txs_cells, area, &read->cells);
}

static txs_result sweep_all(const sweep *self) {
  txs_result result = txs_flush_commands(self->world);
  for (int first = 0, count = 0; first < self->slices && result == TXS_OK; first += count) {
    band read = {0};
    result = read_band(self, first, &count, &read);
    for (int slice = first; slice < first + count && result == TXS_OK; slice++)
      sweep_slice(self, slice, &read);
    free(read.cells);
    free(read.fifth_words);
  }
  return result;
}

txs_result txs_measure_depths(txs_world *world, double clamped_from, txs_depths *depths) {
  const txs_world_desc *desc = &world->desc;
  const double gravity[] = {desc->gravity_x, desc->gravity_y, desc->gravity_z};
  const int sides[] = {desc->width, desc->height, txs_slices(world)};
  int axis = fabs(gravity[0]) > fabs(gravity[1]) ? 0 : 1;
  if (fabs(gravity[2]) > fabs(gravity[axis])) axis = 2;
  sweep self = {
      .world = world,
      .materials = txs_materials_of(world),
      .axis = axis,
      .slices = sides[axis],
      .backward = gravity[axis] < 0,
      .gravity = txs_magnitude((txs_xyz){gravity[0], gravity[1], gravity[2]}),
      .clamped_from = clamped_from,
      .found = depths,
  };
  for (int i = 0; i < 2; i++) {
    int other = i + (i >= axis);
    double slope = gravity[other] / fabs(gravity[axis]);
    self.across[i] = (crosswise){other, sides[other], slope, (int)ceil(fabs(slope) * self.slices)};
  }
  self.stride = txs_magnitude((txs_xyz){1, self.across[0].slope, self.across[1].slope});
  *depths = (txs_depths){0};
  self.lanes =
      calloc(lane_count(&self.across[0]) * lane_count(&self.across[1]), sizeof *self.lanes);
  txs_result result = self.lanes ? TXS_ON_GPU(world, sweep_all(&self)) : TXS_OUT_OF_MEMORY();
  free(self.lanes);
  return result;
}
