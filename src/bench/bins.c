// The host's side of glsl/bench/bins.comp.
#include "bench/bins.h"
#include "bench/baseline.h"

#include <stdlib.h>

enum {
  THREADS = 128,
  GROUPS_A_ROW = 1024,
  BIN_SIDE = 95028, // RANGE in glsl/rules/disc.glsl
};

typedef struct solver {
  txs_baseline base;
  txs_program *program;
  txs_bins bins;
  txs_sorter sorter;
  txs_material material;
  uint64_t first_step, steps_taken;
} solver;

static bool sorts(const solver *self) { return self->base.kind == TXS_BASELINE_SORTED_BINS; }

static txs_result check_world(txs_world *world) {
  const txs_setup *setup = &txs_setup_of(world)->sent;
  if (world->desc.backend != TXS_BACKEND_COMPUTE || world->gpu->api != TXS_API_GL ||
      !txs_gl_of(world->gpu)->headless)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "the bins need the compute path, on a headless device with desktop GL");
  if (setup->largest_size != TXS_DEFAULT_CLASS ||
      setup->features & (TXS_MIXED | TXS_REACTIONS | TXS_OPEN_EDGES | TXS_WALLS | TXS_FIELDS |
                         TXS_COLLIDERS | TXS_HOOKS))
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE, "the bins take one plain material of the default size, "
                                           "solid edges and no force but gravity and agitation");
  return TXS_OK;
}

static txs_result compile(solver *self) {
  static const char *const files[] = {
      TXS_RULE("material"), TXS_RULE("action"), TXS_RULE("surface"),
      TXS_RULE("force"),    TXS_RULE("press"),  TXS_RULE("disc"),
      TXS_RULE("boundary"), TXS_RULE("rest"),   "glsl/bench/bins.comp"};
  txs_features features = txs_setup_of(self->base.world)->sent.features &
                          (TXS_SOLE_MATERIAL | TXS_CHURN | TXS_AGITATION | TXS_VOXELS);
  txs_shader shader = {.dialect = self->base.gpu->compute_dialect};
  txs_define_features(&shader, TXS_COMPUTE, &(txs_variant){features, TXS_DEFAULT_CLASS});
  txs_shader_define(&shader, TXS_COMPUTE, "THREADS", THREADS);
  txs_shader_define(&shader, TXS_COMPUTE, "BIN_SIDE", BIN_SIDE);
  txs_shader_define(&shader, TXS_COMPUTE, "SORTED", sorts(self));
  txs_shader_input(&shader, TXS_COMPUTE, 0, txs_material_table.name);
  txs_add_common_files(&shader, TXS_COMPUTE, features);
  for (size_t i = 0; i < TXS_COUNT(files); i++)
    txs_add_for_axes(&shader, TXS_COMPUTE, features, files[i]);
  return txs_shader_compile(&shader, self->base.gpu, &self->program);
}

static txs_result make_buffers(txs_gpu *gpu, txs_buffer **buffers, size_t count, size_t size) {
  GLint64 most = 0;
  txs_gl_of(gpu)->fn.GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &most);
  if (size > (uint64_t)most)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "the bins need a buffer of %zu MiB, but the device's limit is %d MiB",
                    size >> 20, (int)(most >> 20));
  for (size_t i = 0; i < count; i++) TXS_TRY(gpu->ops->buffer_create(gpu, size, &buffers[i]));
  return TXS_OK;
}

// The array, as glsl/bench/bins.comp lays it out.
enum { MAIN_WORDS = 4, VELOCITY_WORDS = 2 };

static size_t array_size(const txs_bins *bins) {
  return sizeof(uint32_t) * bins->disc_count * (MAIN_WORDS + (bins->in_3d ? VELOCITY_WORDS : 0));
}

static uint32_t *velocity_in(const txs_bins *bins, uint32_t *array, size_t index) {
  return bins->in_3d ? array + MAIN_WORDS * (size_t)bins->disc_count + VELOCITY_WORDS * index
                     : array + MAIN_WORDS * index + 2;
}

static txs_result write_array(const txs_bins *bins, const txs_disc *discs) {
  uint32_t *array = calloc(1, array_size(bins));
  if (!array) return TXS_OUT_OF_MEMORY();
  for (size_t i = 0; i < bins->disc_count; i++) {
    uint32_t *position = array + MAIN_WORDS * i, *velocity = velocity_in(bins, array, i);
    position[0] = discs[i].x;
    position[1] = discs[i].y;
    velocity[0] = discs[i].velocity;
    if (!bins->in_3d) continue;
    position[2] = discs[i].z;
    velocity[1] = discs[i].vz;
  }
  bins->gpu->ops->buffer_write(bins->gpu, bins->discs[0], array, array_size(bins));
  free(array);
  return TXS_OK;
}

static txs_disc disc_in(const txs_bins *bins, uint32_t *array, size_t index) {
  const uint32_t *position = array + MAIN_WORDS * index,
                 *velocity = velocity_in(bins, array, index);
  return (txs_disc){position[0], position[1], bins->in_3d ? position[2] : 0, velocity[0],
                    bins->in_3d ? velocity[1] : 0};
}

// With an empty one at each end.
static uint32_t bins_along(int side) {
  return side ? txs_divide_up(side * TXS_TEXEL, BIN_SIDE) + 2 : 1;
}

static uint32_t bin_count(const txs_bins *bins) {
  return bins->columns * bins->rows * bins->layers;
}

static txs_result upload(solver *self, txs_discs *discs) {
  txs_gpu *gpu = self->base.gpu;
  const txs_world *world = self->base.world;
  if (discs->count == 0 || txs_materials_of(world)->descs[discs->material].fixed)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE, "the bins need particles that can move");
  if (self->base.kind == TXS_BASELINE_MIXED_BINS) txs_discs_shuffle(discs);
  self->material = discs->material;
  txs_bins *bins = &self->bins;
  *bins = (txs_bins){gpu,
                     (uint32_t)discs->count,
                     bins_along(world->desc.width),
                     bins_along(world->desc.height),
                     bins_along(world->desc.depth),
                     txs_has_voxels(world)};
  TXS_TRY(make_buffers(gpu, bins->discs, TXS_ARRAYS, array_size(bins)));
  TXS_TRY(make_buffers(gpu, bins->grids, TXS_GRIDS, sizeof(uint32_t) * bin_count(bins)));
  return write_array(bins, discs->items);
}

static txs_result number_discs(txs_bins *bins) {
  size_t size = bins->disc_count * sizeof(txs_id);
  TXS_TRY(make_buffers(bins->gpu, bins->ids, TXS_ARRAYS, size));
  txs_id *ids = malloc(size);
  if (!ids) return TXS_OUT_OF_MEMORY();
  for (uint32_t i = 0; i < bins->disc_count; i++) ids[i] = i + 1;
  bins->gpu->ops->buffer_write(bins->gpu, bins->ids[0], ids, size);
  free(ids);
  return TXS_OK;
}

static void dispatch(solver *self, bool files_only) {
  txs_bins *bins = &self->bins;
  txs_world *world = self->base.world;
  txs_bind_storage(bins->gpu, (txs_buffer *[]){bins->discs[0], bins->discs[1], bins->grids[0],
                                               bins->grids[1], bins->grids[2], bins->ids[0], NULL});
  int groups = txs_divide_up(txs_max((int)bins->disc_count, (int)bin_count(bins)), THREADS);
  txs_pass pass = {
      .program = self->program,
      .inputs = {txs_texture_of(world, &txs_material_table)},
      .settings = txs_hold(world, &txs_settings_buffer)->buffer,
      .counters = bins->discs[0], // as bound; it asks for a barrier on buffers
      .arguments = {(uint32_t)(self->first_step + self->steps_taken), files_only, self->material, 0,
                    bins->disc_count, bin_count(bins), bins->columns, bins->rows},
      .area = {0, 0, txs_min(groups, GROUPS_A_ROW), txs_divide_up(groups, GROUPS_A_ROW)},
  };
  bins->gpu->ops->run(bins->gpu, &pass);
  txs_rotate_buffers(bins->discs, TXS_ARRAYS);
  txs_rotate_buffers(bins->grids, TXS_GRIDS);
}

static txs_result start(txs_baseline *baseline) {
  solver *self = (solver *)baseline;
  txs_world *world = baseline->world;
  TXS_TRY(check_world(world));
  TXS_TRY(compile(self));
  txs_discs discs = {0};
  txs_result result = txs_discs_from_cells(world, &txs_cells, &txs_cell_depths, &discs);
  if (result == TXS_OK) result = upload(self, &discs);
  free(discs.items);
  TXS_TRY(result);
  self->first_step = world->step;
  if (sorts(self)) {
    TXS_TRY(number_discs(&self->bins));
    TXS_TRY(txs_sorter_start(&self->sorter, &self->bins));
  }
  dispatch(self, true);
  if (sorts(self)) txs_sort_bins(&self->sorter, &self->bins);
  return TXS_OK;
}

static txs_result step(txs_baseline *baseline) {
  solver *self = (solver *)baseline;
  dispatch(self, false);
  self->steps_taken++;
  if (sorts(self) && self->steps_taken % TXS_BASELINE_SORT_INTERVAL == 0)
    txs_sort_bins(&self->sorter, &self->bins);
  return TXS_OK;
}

static txs_result read_buffer(txs_gl *gl, const txs_buffer *buffer, void *into, size_t size) {
  txs_gl_settle_images(gl);
  gl->fn.BindBuffer(GL_COPY_WRITE_BUFFER, buffer->name);
  gl->fn.GetBufferSubData(GL_COPY_WRITE_BUFFER, 0, (GLsizeiptr)size, into);
  return txs_gl_check(gl, "reading the discs back");
}

static txs_result read_discs(txs_baseline *baseline, txs_discs *discs) {
  const txs_bins *bins = &((solver *)baseline)->bins;
  txs_gl *gl = txs_gl_of(baseline->gpu);
  size_t count = bins->disc_count;
  discs->items = malloc(count * sizeof(txs_disc));
  if (!discs->items) return TXS_OUT_OF_MEMORY();
  discs->count = discs->capacity = count;
  uint32_t *array = calloc(1, array_size(bins));
  if (!array) return TXS_OUT_OF_MEMORY();
  txs_result result = read_buffer(gl, bins->discs[0], array, array_size(bins));
  for (size_t i = 0; i < count; i++) discs->items[i] = disc_in(bins, array, i);
  free(array);
  TXS_TRY(result);
  if (!bins->ids[0]) return TXS_OK;
  discs->ids = malloc(count * sizeof(txs_id));
  if (!discs->ids) return TXS_OUT_OF_MEMORY();
  return read_buffer(gl, bins->ids[0], discs->ids, count * sizeof(txs_id));
}

static void destroy_buffers(txs_gpu *gpu, txs_buffer **buffers, size_t count) {
  for (size_t i = 0; i < count; i++) gpu->ops->buffer_destroy(gpu, buffers[i]);
}

static void stop(txs_baseline *baseline) {
  solver *self = (solver *)baseline;
  txs_gpu *gpu = baseline->gpu;
  txs_program_give_back(gpu, self->program);
  txs_sorter_stop(&self->sorter, gpu);
  destroy_buffers(gpu, self->bins.discs, TXS_ARRAYS);
  destroy_buffers(gpu, self->bins.grids, TXS_GRIDS);
  destroy_buffers(gpu, self->bins.ids, TXS_ARRAYS);
}

const txs_method txs_bins_method = {sizeof(solver), start, step, read_discs, stop};
