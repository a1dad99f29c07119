// The shader programs: which files make each one, for which features, and how to run it.
#ifndef TXS_SIM_PASSES_H
#define TXS_SIM_PASSES_H

#include "gpu/shader.h"

typedef enum txs_pass_name {
  TXS_PASS_CONTACT,
  TXS_PASS_MOVE,
  TXS_PASS_TRACK,
  TXS_PASS_RECORD,
  TXS_PASS_COUNT_EVENTS,
  TXS_PASS_PACK_EVENTS,
  TXS_PASS_ROUSE,
  TXS_PASS_HUSH,
  TXS_PASS_APPLY,
  TXS_PASS_SPREAD,
  TXS_PASS_COPY,
  TXS_PASS_WEIGH,
  TXS_PASS_SORT,
  TXS_PASS_DECIDE,
  TXS_PASS_CARRY_OUT,
  TXS_PASS_CARRY_OUT_WORD,
  TXS_PASS_INSPECT,
  TXS_PASS_CENSUS,
  TXS_PASS_COUNT
} txs_pass_name;

// What a world uses. Shaders leave out the rest, which changes their speed but never a result.
// All are ints, so that two can be compared as bytes.
typedef struct txs_features {
  int compute;
  int wide_groups; // how many times to double a step's invocations a group
  int largest_size, mixed, reactions, sinking, agitation, churn, lively, ghosts;
  int open_edges, walls, fields, homing, eddies, colliders;
  int tracking, actions, events, sleep;
  int force_hook, contact_hook, action_hook;
} txs_features;

typedef struct txs_programs {
  txs_program *items[TXS_PASS_COUNT];
  txs_features features; // that they were made for
  uint32_t materials_version;
} txs_programs;

typedef struct txs_run_desc {
  txs_pass_name pass;
  txs_area area;
  uint32_t option;
  txs_texture *list, *earlier;
  txs_texture *outputs[TXS_MAX_OUTPUTS];
  bool by_roster; // a group for each tile that TXS_PASS_ROUSE listed
} txs_run_desc;

// sources.c
enum { TXS_SLEEP_TILE_WIDTH = 32, TXS_SLEEP_TILE_HEIGHT = 16 }; // as in glsl/rules/sleep.glsl

typedef struct txs_tile {
  int width, height;
} txs_tile;

// The texels that one compute group takes.
txs_tile txs_pass_tile(txs_pass_name pass);
bool txs_pass_scatters(txs_pass_name pass);
// Whether it skips the tiles that sleep.
bool txs_pass_sleeps(txs_pass_name pass, const txs_features *features);
int txs_pass_output_words(txs_pass_name pass);

typedef struct txs_hook_text {
  const char *names; // from txs_hook_names
  const char *file, *source;
} txs_hook_text;

// What every shader of rules begins with: the features' defines, and the files that all share.
void txs_add_common_source(txs_shader *shader, txs_stage stage, const txs_features *features);
// `shader` has its dialect set. `hook` is read only if the features name one.
void txs_pass_source(txs_shader *shader, txs_pass_name pass, const txs_features *features,
                     const txs_hook_text *hook);
extern const char *const txs_input_names[TXS_MAX_INPUTS + 1];

// passes.c; all but the first on the GPU
txs_features txs_features_of(txs_world *world);
txs_result txs_need_program(txs_world *world, txs_pass_name pass);
// Fails only if the pass's program has yet to be made and cannot be.
txs_result txs_run(txs_world *world, const txs_run_desc *run);
void txs_release_programs(txs_world *world);

// bench/observe.c; on the GPU
void txs_report_pass(txs_world *world, txs_pass_name pass);

// hook.c
// Appends a #define for the name of each material and action.
void txs_hook_names(const txs_world *world, txs_bytes *text);

#endif
