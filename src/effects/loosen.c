// Turns a backdrop's points into particles.
#include "effects/effects.h"
#include "sim/schedule.h"

#include <stdlib.h>

enum { POINTS_AT_A_TIME = 16384, WIDEST_ASKED = 3, WORDS_A_TEXEL = 4 };

static const txs_resource asked_texels = {"askedTexels", WORDS_A_TEXEL},
                          occupants = {"occupants", WORDS_A_TEXEL};

const txs_pass_desc txs_occupants_pass = {
    .when = TXS_LOOK_UPS,
    .files = {TXS_PASS("occupants")},
    .inputs = {{&asked_texels}, TXS_CELLS},
    .outputs = {{&occupants}},
};

typedef struct word_list {
  uint32_t *items;
  size_t count, capacity;
} word_list;

typedef struct loosening {
  txs_world *world;
  txs_mosaic *backdrop;
  const txs_shock_desc *shock;
  txs_annulus unpushed;
  word_list points, texels; // packed. The points' texels come first, then those to be pushed
} loosening;

// Its room is always whole texels of a list.
static txs_result append(word_list *list, uint32_t word) {
  if (list->count == list->capacity)
    TXS_TRY(txs_reserve(&list->items, &list->capacity, list->count + TXS_LIST_WIDTH, sizeof word));
  list->items[list->count++] = word;
  return TXS_OK;
}

static txs_result append_span(txs_span span, int y, void *texels) {
  for (int i = 0; i < span.count; i++) TXS_TRY(append(texels, txs_pack_pair(span.first + i, y)));
  return TXS_OK;
}

// Without an ID.
static txs_cue birth_of(const loosening *work, uint32_t point) {
  txs_spawn_desc particle =
      txs_point_particle(work->world, work->backdrop, txs_low(point), txs_high(point));
  txs_xyz push = txs_shock_push(work->world, work->shock, (txs_xyz){particle.x, particle.y},
                                txs_pack_pair((int)particle.x, (int)particle.y));
  particle.vx = push.x;
  particle.vy = push.y;
  return txs_birth_cue(work->world, &particle, TXS_EXACTLY);
}

// Only the GPU knows where debris is. Without asking, a point behind some would be refused, and
// lost. The births are worked out while the answer is on its way.
static txs_result look_up(const loosening *work, uint32_t *found, txs_cue *births) {
  txs_world *world = work->world;
  txs_gpu *gpu = world->gpu;
  size_t length = (work->texels.count + WORDS_A_TEXEL - 1) / WORDS_A_TEXEL;
  for (size_t i = work->texels.count; i % WORDS_A_TEXEL != 0; i++) work->texels.items[i] = 0;
  txs_readback *answer;
  TXS_TRY(txs_write_list(world, &asked_texels, work->texels.items, length));
  TXS_TRY(txs_need_list(world, &occupants, length));
  TXS_TRY(txs_run(world, &txs_occupants_pass, (txs_launch){txs_list_area(length)}));
  TXS_TRY(
      gpu->ops->read_begin(gpu, txs_texture_of(world, &occupants), txs_list_area(length), &answer));
  for (size_t i = 0; i < work->points.count; i++) births[i] = birth_of(work, work->points.items[i]);
  txs_result result = gpu->ops->read_copy(gpu, answer, 0, length, found);
  gpu->ops->read_end(gpu, answer);
  return result;
}

void txs_expect_debris(const txs_world *world, txs_setup *setup, txs_material material,
                       double size) {
  txs_materials *materials = txs_materials_of(world);
  txs_use(setup, TXS_COMMANDS | TXS_CUES, true);
  txs_note_placed(materials, material, txs_size_class(&materials->descs[material], size));
}

txs_result txs_schedule_debris(txs_world *world, txs_cue birth) {
  txs_ids *ids = txs_ids_of(world);
  birth.cell.id = txs_take_id(ids);
  TXS_TRY(txs_schedule_cue(world, birth));
  ids->attempts++;
  return TXS_OK;
}

static txs_result release(const loosening *work, uint32_t point, txs_cue birth) {
  txs_result room = txs_need_free_ids(work->world, 1);
  if (room != TXS_OK) return room == TXS_ERROR_FULL ? TXS_OK : room; // it stays standing
  TXS_TRY(txs_schedule_debris(work->world, birth));
  txs_mosaic *backdrop = work->backdrop;
  backdrop->states[(size_t)txs_high(point) * backdrop->grid.columns + txs_low(point)] =
      TXS_POINT_ABSENT;
  backdrop->standing--;
  backdrop->states_version++;
  return TXS_OK;
}

static txs_result act_on(const loosening *work, const uint32_t *found, const txs_cue *births) {
  const uint32_t *texels = work->texels.items;
  for (size_t i = work->points.count; i < work->texels.count; i++)
    if (found[i])
      TXS_TRY(txs_push_texel(work->world, work->shock, txs_low(texels[i]), txs_high(texels[i]), 0));
  for (size_t i = 0; i < work->points.count; i++)
    if (!found[i]) TXS_TRY(release(work, work->points.items[i], births[i]));
  return TXS_OK;
}

// Most texels ahead of a front are empty, and asking about one costs less than a push.
static txs_result release_free(loosening *work) {
  txs_annulus pushed = work->unpushed;
  work->unpushed = (txs_annulus){0};
  if (work->points.count == 0) return txs_push_ring(work->world, work->shock, pushed);
  TXS_TRY(txs_each_ring_span(pushed, txs_texel_grid(work->world), append_span, &work->texels));
  txs_cue *births = malloc(work->points.count * sizeof *births +
                           (work->texels.count + WORDS_A_TEXEL) * sizeof(uint32_t));
  if (!births) return TXS_OUT_OF_MEMORY();
  uint32_t *found = (uint32_t *)(births + work->points.count);
  txs_result result = look_up(work, found, births);
  if (result == TXS_OK) result = act_on(work, found, births);
  free(births);
  work->points.count = work->texels.count = 0;
  return result;
}

static txs_result consider(int column, int row, void *context) {
  loosening *work = context;
  int x = (int)txs_column_middle(work->world, work->backdrop, column);
  int y = (int)txs_row_middle(work->world, work->backdrop, row);
  if (txs_is_wall(work->world, x, y)) return TXS_OK;
  if (work->points.count == 0) TXS_TRY(txs_catch_up(work->world));
  TXS_TRY(append(&work->points, txs_pack_pair(column, row)));
  TXS_TRY(append(&work->texels, txs_pack_pair(x, y)));
  return work->points.count == POINTS_AT_A_TIME ? release_free(work) : TXS_OK;
}

txs_result txs_push_and_loosen(txs_world *world, const txs_shock_desc *shock, txs_annulus pushed,
                               txs_annulus loosened) {
  // Only a thin ring is asked about, to bound the lists.
  bool thin = pushed.outer - pushed.inner <= WIDEST_ASKED;
  if (!thin) TXS_TRY(txs_push_ring(world, shock, pushed));
  loosening work = {world, txs_backdrop_of(world), shock, thin ? pushed : (txs_annulus){0}};
  txs_result result = txs_each_point(work.backdrop, loosened, TXS_POINT_STANDING, consider, &work);
  if (result == TXS_OK) result = release_free(&work);
  free(work.points.items);
  free(work.texels.items);
  return result;
}
