// Some 30 times a simulated second, the GPU looks for damaged bodies, loose ground and charges. The
// host reads what it found one survey later, so it need not wait. Only if there was something does
// it wait, for the world as it is by then, and *mend* that. So all that a snapshot needs of a
// survey is one bit, and no result depends on how soon the GPU answers.
#include "bodies/bodies.h"
#include "sim/fixtures.h"
#include "sim/schedule.h"

#include <stdlib.h>
#include <string.h>

enum { MEMBERS_A_WORD = 16 }; // as in glsl/passes/find_damage.glsl

typedef struct survey {
  bool found; // by the last one, as far as it has been read
  txs_readback *damage, *map;
  int damage_words;
  bool looks_at_ground;
  uint32_t wall_edits; // when it was made
  txs_stretch *held;   // a map in which nothing was found, with those walls
} survey;

static survey *survey_of(const txs_world *world) { return txs_state(world, &txs_survey_part); }

void txs_call_for_mending(txs_world *world) { survey_of(world)->found = true; }

static size_t map_texels(const txs_world *world) {
  return (size_t)txs_map_area(world).width * txs_map_area(world).height;
}

// Ends the read-back, and gives malloc'd words.
static txs_result collect(txs_world *world, txs_readback **readback, size_t texels,
                          size_t texel_size, void *words) {
  void *read = malloc(texels * texel_size);
  txs_result result = read ? world->gpu->ops->read_copy(world->gpu, *readback, 0, texels, read)
                           : TXS_OUT_OF_MEMORY();
  memcpy(words, &read, sizeof read);
  if (result != TXS_OK) return result;
  world->gpu->ops->read_end(world->gpu, *readback);
  *readback = NULL;
  return TXS_OK;
}

static txs_result read_damage(txs_world *world, survey *last) {
  uint32_t *words;
  txs_result result = collect(world, &last->damage, last->damage_words, sizeof *words, &words);
  for (int i = 0; result == TXS_OK && i < last->damage_words; i++) last->found |= words[i] != 0;
  free(words);
  return result;
}

static txs_result read_map(txs_world *world, survey *last) {
  txs_stretch *map;
  size_t texels = map_texels(world);
  txs_result result = collect(world, &last->map, texels, sizeof *map, &map);
  bool is_known =
      result != TXS_OK || (last->held && memcmp(map, last->held, texels * sizeof *map) == 0);
  for (size_t i = 0; !is_known && i < texels; i++)
    last->found |= map[i].charges[0] || map[i].charges[1];
  if (!is_known && !last->found && last->looks_at_ground) {
    result = txs_has_loose_ground(world, map, &last->found);
    last->found |= result != TXS_OK;
    txs_stretch *stale = last->found ? map : last->held;
    if (!last->found) last->held = map;
    map = stale;
  }
  free(map);
  return result;
}

// Ground is judged by the walls as they are when the map is read. That could be at any time, so a
// change to them counts as a find.
static txs_result read_survey(txs_world *world) {
  survey *last = survey_of(world);
  if (txs_walls_of(world)->edits != last->wall_edits) {
    last->found |= last->looks_at_ground;
    last->wall_edits = txs_walls_of(world)->edits;
    free(last->held);
    last->held = NULL;
  }
  if (last->damage) TXS_TRY(read_damage(world, last));
  return last->map ? read_map(world, last) : TXS_OK;
}

static const txs_resource *map_of_ground(void) { return txs_ground_pass.outputs[0].resource; }

static bool has_map(const txs_world *world) {
  return txs_holds(txs_ground_pass.when, txs_setup_of(world)->sent.features);
}

static txs_result mend_bodies(txs_world *world) {
  const txs_bodies *all = txs_bodies_of(world);
  TXS_TRY(txs_read_bodies(world));
  for (size_t left = all->count; left-- > 0;) // new ones go after it
    if (txs_is_damaged(&all->items[left])) TXS_TRY(txs_split(world, all->items[left]));
  return TXS_OK;
}

static txs_result mend(txs_world *world) {
  txs_stretch *map = NULL;
  if (has_map(world)) {
    TXS_TRY(txs_run(world, &txs_ground_pass, (txs_launch){txs_map_area(world)}));
    TXS_TRY(txs_read(world, map_of_ground(), txs_map_area(world), &map));
  }
  txs_result result = mend_bodies(world);
  if (result == TXS_OK && map && txs_get_collapse(world))
    result = txs_drop_loose_ground(world, map);
  if (result == TXS_OK && map) result = txs_set_off_charges(world, map);
  free(map);
  if (result == TXS_OK) result = txs_send_changes(world);
  return result == TXS_OK ? txs_flush_commands(world) : result;
}

static txs_result look(txs_world *world, const txs_pass_desc *pass, txs_launch launch,
                       txs_readback **readback) {
  TXS_TRY(txs_run(world, pass, launch));
  return world->gpu->ops->read_begin(world->gpu, txs_texture_of(world, pass->outputs[0].resource),
                                     launch.area, readback);
}

static txs_result begin_survey(txs_world *world, survey *next) {
  const txs_bodies *all = txs_bodies_of(world);
  next->found = false;
  next->looks_at_ground = all->collapses;
  if (has_map(world))
    TXS_TRY(look(world, &txs_ground_pass, (txs_launch){txs_map_area(world)}, &next->map));
  if (all->count == 0) return TXS_OK;
  next->damage_words = txs_divide_up(all->listed, MEMBERS_A_WORD);
  TXS_TRY(txs_need_list(world, txs_damage_pass.outputs[0].resource, next->damage_words));
  return look(world, &txs_damage_pass, (txs_launch){txs_list_area(next->damage_words), all->listed},
              &next->damage);
}

static txs_result before_step(txs_world *world) {
  const txs_setup *setup = &txs_setup_of(world)->sent;
  if (!(setup->features & TXS_BODIES) && !has_map(world)) return TXS_OK;
  if (world->step % (1U << setup->settings.gust_shift) != 0) return TXS_OK;
  TXS_TRY(txs_catch_up(world));
  TXS_TRY(read_survey(world));
  if (survey_of(world)->found) TXS_TRY(mend(world));
  return begin_survey(world, survey_of(world));
}

static txs_result reconfigure(txs_world *world, const txs_world_desc *next) {
  return txs_changes_gpu(world, next) ? TXS_ON_GPU(world, read_survey(world)) : TXS_OK;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  survey *last = survey_of(world);
  TXS_TRY(TXS_ON_GPU(world, read_survey(world)));
  txs_archive_bool(archive, &last->found);
  txs_archive_bool(archive, &last->looks_at_ground);
  return TXS_OK;
}

static bool in_use(const txs_world *world) {
  const txs_reaction_desc *blasts[TXS_MAX_BLASTS];
  return txs_bodies_part.in_use(world) || txs_list_blasts(txs_materials_of(world), blasts) > 0;
}

static void destroy(txs_world *world) {
  world->gpu->ops->read_end(world->gpu, survey_of(world)->damage);
  world->gpu->ops->read_end(world->gpu, survey_of(world)->map);
  free(survey_of(world)->held);
}

const txs_part txs_survey_part = {sizeof(survey),
                                  .destroy = destroy,
                                  .before_step = before_step,
                                  .reconfigure = reconfigure,
                                  .archive = archive_state,
                                  .chunk = "survey",
                                  .in_use = in_use,
                                  .is_flat = true};
