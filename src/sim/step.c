// A step: the parts' work on the host, round their passes in order of phase.
#include "sim/commands.h"
#include "sim/fixtures.h"
#include "sim/schedule.h"

#include <assert.h>

typedef struct plan {
  const txs_pass_desc *passes[TXS_MOST_PASSES];
  int count;
  txs_features features;
} plan;

// Lists the passes that the world needs now, from this phase on.
static txs_result make_plan(txs_world *world, txs_phase first, plan *made) {
  TXS_TRY(txs_flush_commands(world));
  TXS_TRY(txs_update_setup(world));
  txs_features features = txs_setup_of(world)->sent.features;
  *made = (plan){.features = features};
  for (txs_phase phase = first; phase < TXS_PHASE_COUNT; phase++) TXS_EACH_PART(part, world) {
      for (const txs_pass_desc *const *pass = part->passes; pass && *pass; pass++) {
        if ((*pass)->phase != phase || !txs_holds((*pass)->when, features)) continue;
        // All that can fail comes first, so that no step is left half done.
        if (phase != TXS_ON_DEMAND) TXS_TRY(txs_need_pass(world, *pass));
        assert(made->count < TXS_MOST_PASSES);
        made->passes[made->count++] = *pass;
      }
    }
  return TXS_OK;
}

static txs_result take_step(txs_world *world, plan *step) {
  TXS_EACH_PART(part, world) {
    if (part->before_step) TXS_TRY(part->before_step(world));
  }
  TXS_TRY(txs_resume(world));
  if (txs_setup_of(world)->sent.features != step->features) // as when ground first falls
    TXS_TRY(make_plan(world, TXS_WAKING, step));
  for (int i = 0; i < step->count; i++)
    TXS_TRY(txs_schedule_pass(world, step->passes[i], txs_usual_launch(world, step->passes[i])));
  txs_result result = TXS_OK;
  TXS_EACH_PART(part, world) {
    txs_result after = part->after_step ? part->after_step(world) : TXS_OK;
    if (after != TXS_OK) result = after;
  }
  world->step++;
  return result;
}

static txs_result take_steps(txs_world *world, int steps) {
  plan step = {0};
  TXS_TRY(txs_squeeze_old_liquid(world));
  TXS_TRY(make_plan(world, TXS_WAKING, &step));
  txs_result result = TXS_OK;
  for (int i = 0; i < steps && result == TXS_OK; i++) result = take_step(world, &step);
  txs_result launched = txs_catch_up(world); // the steps before a failure count
  return result == TXS_OK ? launched : result;
}

txs_result txs_step(txs_world *world, int steps) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("steps", steps, 0, INT32_MAX));
  return steps == 0 ? TXS_OK : TXS_ON_GPU(world, take_steps(world, steps));
}

static txs_result finish(txs_world *world) {
  TXS_TRY(txs_flush_commands(world));
  world->gpu->ops->finish(world->gpu);
  return TXS_OK;
}

txs_result txs_finish(txs_world *world) {
  TXS_REQUIRE(world);
  return TXS_ON_GPU(world, finish(world));
}

static txs_result prepare(txs_world *world, txs_readiness readiness) {
  if (readiness == TXS_READY_FOR_ANYTHING) {
    TXS_TRY(txs_need_walls(world));
    *(bool *)txs_state(world, &txs_step_part) = true;
  }
  plan all = {0};
  TXS_TRY(make_plan(world, TXS_ON_DEMAND, &all));
  for (int i = 0; i < all.count; i++) TXS_TRY(txs_warm_up(world, all.passes[i]));
  return finish(world);
}

txs_result txs_prepare(txs_world *world, txs_readiness readiness) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("readiness", readiness, TXS_READY_FOR_PRESENT, TXS_READY_FOR_ANYTHING));
  return TXS_ON_GPU(world, prepare(world, readiness));
}

static void describe(const txs_world *world, txs_setup *setup) {
  if (!*(const bool *)txs_state(world, &txs_step_part)) return;
  txs_use(setup,
          TXS_ANYTHING | TXS_FIELDS | TXS_COLLIDERS | TXS_TRACKING | TXS_COMMANDS | TXS_LOOK_UPS |
              TXS_CUES,
          true);
  txs_note_all_placed(txs_materials_of(world));
}

// Its state is whether the world is ready for anything.
const txs_part txs_step_part = {sizeof(bool), .describe = describe};
