// The host's side of glsl/bench/bins.comp. It needs storage buffers, so it calls GL itself.
#include "bench/baseline.h"
#include "gpu/gl/gl.h"

#include <stdlib.h>

enum {
  THREADS = 128,
  GROUPS_A_ROW = 1024,
  BIN_SIDE = 95028, // RANGE in glsl/rules/disc.glsl
  ARRAYS = 2,       // read and written
  GRIDS = 3,        // read, filled and emptied
};

typedef struct solver {
  txs_baseline base;
  txs_program *program;
  txs_buffer *arrays[ARRAYS], *grids[GRIDS];
  uint32_t disc_count, bin_count, bin_columns;
  txs_material material;
  uint64_t dispatches, step;
} solver;

static txs_result check_world(txs_world *world) {
  const txs_setup *setup = &txs_setup_of(world)->sent;
  if (world->desc.backend != TXS_BACKEND_COMPUTE || world->gpu->api != TXS_API_GL ||
      !txs_gl_of(world->gpu)->headless)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "the bins need the compute path, on a headless device with desktop GL");
  if (setup->largest_size != TXS_DEFAULT_CLASS ||
      setup->features & (TXS_MIXED | TXS_REACTIONS | TXS_AGITATION | TXS_OPEN_EDGES | TXS_WALLS |
                         TXS_FIELDS | TXS_COLLIDERS | TXS_HOOKS))
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE, "the bins take one plain material of the default size, "
                                           "solid edges and no force but gravity");
  return TXS_OK;
}

static txs_result compile(solver *self) {
  static const char *const files[] = {
      TXS_RULE("material"), TXS_RULE("action"), TXS_RULE("surface"),
      TXS_RULE("force"),    TXS_RULE("press"),  TXS_RULE("disc"),
      TXS_RULE("boundary"), TXS_RULE("rest"),   "glsl/bench/bins.comp"};
  txs_features features = txs_setup_of(self->base.world)->sent.features & TXS_CHURN;
  txs_shader shader = {.dialect = self->base.gpu->compute_dialect};
  txs_define_features(&shader, TXS_COMPUTE, &(txs_variant){features, TXS_DEFAULT_CLASS});
  txs_shader_define(&shader, TXS_COMPUTE, "THREADS", THREADS);
  txs_shader_define(&shader, TXS_COMPUTE, "BIN_SIDE", BIN_SIDE);
  txs_shader_input(&shader, TXS_COMPUTE, 0, txs_material_table.name);
  txs_add_common_files(&shader, TXS_COMPUTE);
  for (size_t i = 0; i < TXS_COUNT(files); i++) txs_shader_add_file(&shader, TXS_COMPUTE, files[i]);
  return txs_shader_compile(&shader, self->base.gpu, &self->program);
}

static txs_result make_buffers(txs_gpu *gpu, txs_buffer **buffers, int count, size_t size) {
  GLint64 most = 0;
  txs_gl_of(gpu)->fn.GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &most);
  if (size > (uint64_t)most)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "the bins need a buffer of %zu MiB, but the device's limit is %d MiB",
                    size >> 20, (int)(most >> 20));
  for (int i = 0; i < count; i++) TXS_TRY(gpu->ops->buffer_create(gpu, size, &buffers[i]));
  return TXS_OK;
}

static txs_result upload(solver *self, txs_discs *discs) {
  txs_gpu *gpu = self->base.gpu;
  const txs_world *world = self->base.world;
  if (discs->count == 0 || txs_materials_of(world)->descs[discs->material].fixed)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE, "the bins need particles that can move");
  if (self->base.kind == TXS_BASELINE_MIXED_BINS) txs_discs_shuffle(discs);
  self->material = discs->material;
  self->disc_count = (uint32_t)discs->count;
  self->bin_columns = txs_divide_up(world->desc.width * TXS_TEXEL, BIN_SIDE) + 2;
  self->bin_count =
      self->bin_columns * (txs_divide_up(world->desc.height * TXS_TEXEL, BIN_SIDE) + 2);
  TXS_TRY(make_buffers(gpu, self->arrays, ARRAYS, discs->count * sizeof(txs_disc)));
  TXS_TRY(make_buffers(gpu, self->grids, GRIDS, self->bin_count * sizeof(uint32_t)));
  gpu->ops->buffer_write(gpu, self->arrays[0], discs->items, discs->count * sizeof(txs_disc));
  return TXS_OK;
}

static void dispatch(solver *self, bool files_only) {
  txs_gpu *gpu = self->base.gpu;
  txs_world *world = self->base.world;
  uint64_t turn = self->dispatches++;
  for (int i = 0; i < ARRAYS + GRIDS; i++) {
    txs_buffer *buffer =
        i < ARRAYS ? self->arrays[(turn + i) % ARRAYS] : self->grids[(turn + i) % GRIDS];
    txs_gl_of(gpu)->fn.BindBufferBase(GL_SHADER_STORAGE_BUFFER, i, buffer->name);
  }
  int groups = txs_divide_up(txs_max((int)self->disc_count, (int)self->bin_count), THREADS);
  txs_pass pass = {
      .program = self->program,
      .inputs = {txs_texture_of(world, &txs_material_table)},
      .settings = txs_hold(world, &txs_settings_buffer)->buffer,
      .arguments = {(uint32_t)self->step, files_only, self->material, 0, self->disc_count,
                    self->bin_count, self->bin_columns},
      .area = {0, 0, txs_min(groups, GROUPS_A_ROW), txs_divide_up(groups, GROUPS_A_ROW)},
  };
  gpu->ops->run(gpu, &pass);
}

static txs_result start(txs_baseline *baseline) {
  solver *self = (solver *)baseline;
  txs_world *world = baseline->world;
  TXS_TRY(check_world(world));
  TXS_TRY(compile(self));
  txs_cell *cells;
  TXS_TRY(txs_read(world, &txs_cells, txs_world_area(world), &cells));
  txs_discs discs = {0};
  txs_result result = txs_discs_from_cells(world, cells, &discs);
  free(cells);
  if (result == TXS_OK) result = upload(self, &discs);
  free(discs.items);
  TXS_TRY(result);
  self->step = world->step;
  // The first empties a grid, and the second fills it.
  dispatch(self, true);
  dispatch(self, true);
  return TXS_OK;
}

static txs_result step(txs_baseline *baseline) {
  solver *self = (solver *)baseline;
  dispatch(self, false);
  self->step++;
  return TXS_OK;
}

static txs_result read_discs(txs_baseline *baseline, txs_discs *discs) {
  solver *self = (solver *)baseline;
  txs_gl *gl = txs_gl_of(baseline->gpu);
  size_t size = self->disc_count * sizeof(txs_disc);
  discs->items = malloc(size);
  if (!discs->items) return TXS_OUT_OF_MEMORY();
  discs->count = discs->capacity = self->disc_count;
  txs_gl_settle_images(gl);
  gl->fn.BindBuffer(GL_COPY_WRITE_BUFFER, self->arrays[self->dispatches % ARRAYS]->name);
  gl->fn.GetBufferSubData(GL_COPY_WRITE_BUFFER, 0, (GLsizeiptr)size, discs->items);
  return txs_gl_check(gl, "reading the discs back");
}

static void stop(txs_baseline *baseline) {
  solver *self = (solver *)baseline;
  txs_gpu *gpu = baseline->gpu;
  txs_program_give_back(gpu, self->program);
  for (int i = 0; i < ARRAYS; i++) gpu->ops->buffer_destroy(gpu, self->arrays[i]);
  for (int i = 0; i < GRIDS; i++) gpu->ops->buffer_destroy(gpu, self->grids[i]);
}

const txs_method txs_bins_method = {sizeof(solver), start, step, read_discs, stop};
