// The guide: a distance field to a goal, spread on the GPU, for hooks to steer by.
#include "sim/commands.h"
#include "sim/fixtures.h"
#include "sim/hook.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SPACING = 2, WIDEST_SPACING = 16 };

// Its spacing is 0 if there is none.
static txs_guide_desc *guide_of(const txs_world *world) {
  return txs_state(world, &txs_guide_part);
}

bool txs_has_guide(const txs_world *world) { return guide_of(world)->spacing > 0; }

static txs_area blocks_of(const txs_world *world) {
  int spacing = guide_of(world)->spacing;
  return (txs_area){0, 0, txs_divide_up(world->desc.width, spacing),
                    txs_divide_up(world->desc.height, spacing)};
}

const txs_resource txs_guide_costs = {"guide", 1, blocks_of};

static txs_launch toward_goal(const txs_world *world) {
  const txs_guide_desc *guide = guide_of(world);
  return (txs_launch){blocks_of(world), txs_pack_pair((int)guide->x / guide->spacing,
                                                      (int)guide->y / guide->spacing)};
}

static txs_launch now_and_then(const txs_world *world) {
  return world->step % guide_of(world)->every == 0 ? toward_goal(world) : (txs_launch){0};
}

static const txs_pass_desc spread = {
    "guide",
    TXS_BEFORE_CONTACT,
    TXS_GUIDE,
    {TXS_RULE("material"), TXS_RULE("guide"), TXS_RULE("surface"), TXS_PASS("spread")},
    .inputs = {{&txs_cells},
               {&txs_material_table},
               {&txs_guide_costs},
               {&txs_wall_corners, TXS_WALLS}},
    .outputs = {{&txs_guide_costs}},
    .launch = now_and_then,
    .grouping = TXS_IN_BLOCKS,
};

static txs_result start_afresh(txs_world *world) {
  TXS_TRY(txs_need(world, &txs_guide_costs));
  txs_clear(world, &txs_guide_costs);
  return TXS_OK;
}

txs_result txs_set_guide(txs_world *world, const txs_guide_desc *desc) {
  TXS_REQUIRE(world);
  if (desc) TXS_TRY(txs_check_axes(world, 2, "the guide"));
  txs_guide_desc *guide = guide_of(world), old = *guide,
                 complete = desc ? *desc : (txs_guide_desc){0};
  if (desc) {
    TXS_REQUIRE_RESERVED(desc);
    if (complete.spacing == 0) complete.spacing = DEFAULT_SPACING;
    if (complete.every == 0) complete.every = 1;
    TXS_TRY(txs_check_point(world, complete.x, complete.y));
    TXS_TRY(txs_check_range("spacing", complete.spacing, 1, WIDEST_SPACING));
    TXS_TRY(txs_check_range("every", complete.every, 1, INT32_MAX));
  }
  *guide = complete;
  txs_result result =
      desc && old.spacing != guide->spacing ? TXS_ON_GPU(world, start_afresh(world)) : TXS_OK;
  if (result != TXS_OK) *guide = old;
  return result;
}

static txs_result spread_by(txs_world *world, int rounds) {
  TXS_TRY(txs_flush_commands(world));
  for (int i = 0; i < rounds; i++) TXS_TRY(txs_run(world, &spread, toward_goal(world)));
  return TXS_OK;
}

txs_result txs_spread_guide(txs_world *world, int rounds) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("rounds", rounds, 0, INT32_MAX));
  if (!txs_has_guide(world))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "the world has no guide; call txs_set_guide first");
  return TXS_ON_GPU(world, spread_by(world, rounds));
}

static txs_result archive_costs(txs_world *world, txs_archive *archive) {
  txs_area area = blocks_of(world);
  uint32_t *costs;
  TXS_TRY(txs_read(world, &txs_guide_costs, area, &costs));
  for (int y = 0; y < area.height; y++)
    txs_archive_words(archive, costs + (size_t)y * area.width, area.width);
  txs_result result = archive->mode == TXS_READING
                          ? txs_write(world, &txs_guide_costs, area, costs, area.width)
                          : TXS_OK;
  free(costs);
  return result;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  txs_guide_desc desc = *guide_of(world);
  txs_archive_words(archive, &desc.spacing, 1);
  if (desc.spacing == 0) return TXS_OK;
  txs_archive_words(archive, &desc.every, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc.x, &desc.y);
  txs_archive_words(archive, desc.tolls, sizeof desc.tolls / sizeof(uint32_t));
  if (archive->mode == TXS_READING) TXS_TRY(txs_set_guide(world, &desc));
  return TXS_ON_GPU(world, archive_costs(world, archive));
}

static void describe(const txs_world *world, txs_setup *setup) {
  const txs_guide_desc *guide = guide_of(world);
  txs_use(setup, TXS_GUIDE, guide->spacing > 0);
  setup->settings.guide_spacing = guide->spacing;
  memcpy(setup->table.tolls, guide->tolls, sizeof guide->tolls);
}

static const txs_pass_desc *const passes[] = {&spread, NULL};
const txs_part txs_guide_part = {sizeof(txs_guide_desc), .describe = describe, .passes = passes,
                                 .archive = archive_state};
