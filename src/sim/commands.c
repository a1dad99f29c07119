#include "sim/commands.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 16384, TEXELS_A_COMMAND = 4, TEXELS_A_VERDICT = 2 };

typedef struct queue {
  txs_command *items;
  size_t count, capacity;
  uint8_t *targeted; // a bit for each texel or slot that a waiting command names
  bool has_user_words;
} queue;

static queue *queue_of(const txs_world *world) { return txs_state(world, &txs_commands_part); }

static size_t target_bit(const txs_world *world, const txs_command *command) {
  if (command->by_id) return txs_slot_of(txs_ids_of(world), command->target);
  return (size_t)txs_high(command->target) * world->desc.width + txs_low(command->target);
}

txs_result txs_give_command(txs_world *world, const txs_command *command) {
  static const uint32_t no_words[TXS_USER_WORDS];
  queue *waiting = queue_of(world);
  size_t bit = target_bit(world, command);
  // A batch is carried out all at once, so no two of its commands may mean the same particle.
  if (waiting->count == BATCH || txs_bit(waiting->targeted, bit) ||
      (waiting->count && waiting->items->by_id != command->by_id))
    TXS_TRY(txs_flush_commands(world));
  TXS_TRY(txs_reserve(&waiting->items, &waiting->capacity, waiting->count + 1, sizeof *command));
  waiting->items[waiting->count++] = *command;
  txs_set_bit(waiting->targeted, bit);
  waiting->has_user_words |= memcmp(command->user, no_words, sizeof no_words) != 0;
  return TXS_OK;
}

txs_result txs_command_texel(txs_world *world, int x, int y, txs_command command) {
  command.target = txs_pack_pair(x, y);
  return txs_give_command(world, &command);
}

// Rounding must not carry a position into the next texel.
static int fixed_position(double position) {
  return txs_min(txs_round(position * TXS_TEXEL), ((int)position + 1) * TXS_TEXEL - 1);
}

static txs_result give_birth(txs_world *world, txs_command birth, txs_spawn_desc *desc,
                             bool *clamped) {
  if (!desc->id) TXS_TRY(txs_try_for_id(world, &desc->id));
  if (!desc->id) return TXS_OK;
  txs_materials *materials = txs_materials_of(world);
  int x = fixed_position(desc->x), y = fixed_position(desc->y);
  int size_class = txs_size_class(&materials->descs[desc->material], desc->size);
  birth.target = txs_pack_pair(x / TXS_TEXEL, y / TXS_TEXEL);
  birth.cell =
      (txs_cell){txs_pack_pair(x, y), txs_pack_velocity(world, desc->vx, desc->vy, clamped),
                 desc->id, txs_pack_kind(desc->material, size_class, 0)};
  birth.data = (txs_data_texel){desc->color, x, y, 0};
  memcpy(birth.user, desc->user, sizeof birth.user);
  bool has_place = txs_is_inside(world, desc->x, desc->y) && !txs_is_wall(world, desc->x, desc->y);
  if (has_place &&
      !(birth.verb == TXS_EMIT && txs_bit(queue_of(world)->targeted, target_bit(world, &birth)))) {
    txs_note_placed(materials, desc->material, size_class);
    TXS_TRY(txs_give_command(world, &birth));
  }
  txs_ids_of(world)->attempts++;
  return TXS_OK;
}

txs_result txs_give_birth(txs_world *world, txs_verb verb, txs_spawn_desc *desc, bool *clamped) {
  return give_birth(world, (txs_command){.verb = verb}, desc, clamped);
}

txs_result txs_emit_one(txs_world *world, txs_spawn_desc *desc, int spread) {
  return give_birth(world, (txs_command){.verb = TXS_EMIT, .value = spread}, desc, &(bool){false});
}

txs_command txs_push_command(const txs_world *world, double vx, double vy, double damping,
                             bool *clamped) {
  return (txs_command){.verb = TXS_PUSH,
                       .value = txs_round((1 - damping) * 1024),
                       .cell.velocity = txs_pack_velocity(world, vx, vy, clamped)};
}

static const txs_resource commands = {"commands", 4}, verdicts = {"verdicts", 4};

static const txs_pass_desc decide = {
    "orders",
    TXS_ON_DEMAND,
    TXS_COMMANDS,
    {TXS_RULE("material"), TXS_RULE("birth"), TXS_PASS("command"), TXS_PASS("decide")},
    .inputs = {{&commands}, {&txs_cells}, {&txs_tracker}, {&txs_material_table}},
    .outputs = {{&verdicts}},
};

#define CARRY_OUT(buffer)                                                                          \
  {                                                                                                \
    "orders", TXS_ON_DEMAND, TXS_COMMANDS,                                                         \
        {TXS_RULE("sleep"), TXS_PASS("command"), TXS_PASS("carry_out")},                           \
        .inputs = {{&commands}, {&verdicts}}, .outputs = {{&(buffer)}}, .scatters = true           \
  }

// In the order of glsl/passes/carry_out.glsl.
static const txs_pass_desc carry_out[] = {CARRY_OUT(txs_cells),         CARRY_OUT(txs_tracker),
                                          CARRY_OUT(txs_particle_data), CARRY_OUT(txs_user_words),
                                          CARRY_OUT(txs_actions),       CARRY_OUT(txs_quiet_tiles)};

static bool has_output(const txs_world *world, const txs_pass_desc *pass) {
  return txs_texture_of(world, pass->outputs[0].resource) != NULL;
}

static txs_result run_batch(txs_world *world, const queue *waiting) {
  if (waiting->items->by_id) TXS_TRY(txs_need_tracker(world));
  if (waiting->has_user_words) TXS_TRY(txs_need(world, &txs_user_words));
  TXS_TRY(txs_write_list(world, &commands, waiting->items, waiting->count * TEXELS_A_COMMAND));
  TXS_TRY(txs_need_list(world, &verdicts, waiting->count * TEXELS_A_VERDICT));
  TXS_TRY(txs_update_setup(world));
  for (size_t i = 0; i < TXS_COUNT(carry_out); i++) // so that no batch is left half done
    if (has_output(world, &carry_out[i])) TXS_TRY(txs_need_pass(world, &carry_out[i]));
  int reach = txs_overlap_reach(txs_setup_of(world)->sent.largest_size);
  TXS_TRY(txs_launch_pass(world, &decide,
                          (txs_launch){txs_list_area(waiting->count * TEXELS_A_VERDICT), reach}));
  for (size_t i = 0; i < TXS_COUNT(carry_out); i++)
    if (has_output(world, &carry_out[i]))
      TXS_TRY(
          txs_launch_pass(world, &carry_out[i], (txs_launch){{0, 0, (int)waiting->count, 1}, i}));
  return TXS_OK;
}

txs_result txs_flush_commands(txs_world *world) {
  queue *waiting = queue_of(world);
  if (waiting->count == 0) return TXS_OK;
  TXS_TRY(TXS_ON_GPU(world, run_batch(world, waiting)));
  for (size_t i = 0; i < waiting->count; i++)
    waiting->targeted[target_bit(world, &waiting->items[i]) / 8] = 0;
  waiting->count = 0;
  return TXS_OK;
}

static txs_result create(txs_world *world) {
  queue_of(world)->targeted = calloc(txs_ids_of(world)->slots / 8, 1);
  return queue_of(world)->targeted ? TXS_OK : TXS_OUT_OF_MEMORY();
}

static void destroy(txs_world *world) {
  free(queue_of(world)->items);
  free(queue_of(world)->targeted);
}

// The first two cover both kinds of output; the others share their programs.
static const txs_pass_desc *const passes[] = {&decide, &carry_out[0], &carry_out[1], NULL};
const txs_part txs_commands_part = {sizeof(queue), .create = create, .destroy = destroy,
                                    .passes = passes};
