// Assembles each pass's source from the rule files and an entry file.
#include "sim/cell.h"
#include "sim/passes.h"

#define RULE(name) "glsl/rules/" name ".glsl"
#define PASS(name) "glsl/passes/" name ".glsl"
#define ENTRY(name) "glsl/entry/" name

enum { THREADS = 128, MOST_FILES = 14 }; // GL ES 3.1 promises no more invocations

const char *const txs_input_names[TXS_MAX_INPUTS + 1] = {
    "cells",      "claimed",      "materials", "walls",   "colliderShapes",
    "tracker",    "particleData", "userWords", "actions", "raised",
    "quietTiles", "guide",        "list",      "earlier", NULL};

static const char *const common_files[] = {
    RULE("cell"),     RULE("slot"),   RULE("claim"), ENTRY("buffers.glsl"), RULE("maths"),
    RULE("material"), RULE("action"), RULE("guide"), RULE("sleep"),
};

static const struct recipe {
  const char *files[MOST_FILES];
  const char *fragment_entry, *compute_entry; // default: the general gather or scatter
  bool scatters, one_word, takes_hook, in_blocks;
} recipes[TXS_PASS_COUNT] = {
    [TXS_PASS_CONTACT] = {{RULE("surface"), RULE("field"), RULE("force"), RULE("press"),
                           RULE("disc"), RULE("boundary"), RULE("react"), RULE("lively"),
                           RULE("rest"), RULE("steer"), RULE("ghost"), RULE("contact")},
                          ENTRY("contact.frag"),
                          ENTRY("contact.comp"),
                          .takes_hook = true},
    [TXS_PASS_MOVE] = {{RULE("move")}, ENTRY("move.frag"), ENTRY("move.comp")},
    [TXS_PASS_TRACK] = {{RULE("track"), PASS("track")}, .one_word = true},
    [TXS_PASS_RECORD] = {{PASS("record")}},
    [TXS_PASS_COUNT_EVENTS] = {{PASS("runs"), PASS("count_events")}},
    [TXS_PASS_PACK_EVENTS] = {{PASS("runs"), PASS("pack_events")}},
    [TXS_PASS_ROUSE] = {{NULL}, .compute_entry = ENTRY("rouse.comp"), .in_blocks = true},
    [TXS_PASS_HUSH] = {{PASS("hush")}, .one_word = true},
    [TXS_PASS_SPREAD] = {{RULE("surface"), PASS("spread")}, .one_word = true, .in_blocks = true},
    [TXS_PASS_APPLY] = {{PASS("apply")}, .takes_hook = true, .in_blocks = true},
    [TXS_PASS_COPY] = {{"glsl/bench/copy.glsl"}, .in_blocks = true},
    [TXS_PASS_WEIGH] = {{RULE("surface"), RULE("force"), RULE("press"), RULE("boundary"),
                         PASS("weigh")}},
    [TXS_PASS_SORT] = {{PASS("sort")}, .scatters = true, .one_word = true, .in_blocks = true},
    [TXS_PASS_DECIDE] = {{RULE("birth"), PASS("order"), PASS("decide")}},
    [TXS_PASS_CARRY_OUT] = {{PASS("order"), PASS("carry_out")}, .scatters = true},
    [TXS_PASS_CARRY_OUT_WORD] = {{PASS("order"), PASS("carry_out")},
                                 .scatters = true,
                                 .one_word = true},
    [TXS_PASS_INSPECT] = {{PASS("inspect")}},
    [TXS_PASS_CENSUS] = {{PASS("census")}},
};

bool txs_pass_scatters(txs_pass_name pass) { return recipes[pass].scatters; }

bool txs_pass_sleeps(txs_pass_name pass, const txs_features *features) {
  return features->sleep && (pass == TXS_PASS_CONTACT || pass == TXS_PASS_MOVE);
}

int txs_pass_output_words(txs_pass_name pass) { return recipes[pass].one_word ? 1 : 4; }

// A pass over a list has a long, thin area. One over the world or the slots does better in blocks.
txs_tile txs_pass_tile(txs_pass_name pass) {
  if (pass == TXS_PASS_CONTACT || pass == TXS_PASS_MOVE)
    return (txs_tile){TXS_SLEEP_TILE_WIDTH, TXS_SLEEP_TILE_HEIGHT};
  return recipes[pass].in_blocks ? (txs_tile){16, THREADS / 16} : (txs_tile){THREADS, 1};
}

static void define_features(txs_shader *shader, txs_stage stage, const txs_features *features) {
  const struct {
    const char *name;
    int value;
  } defines[] = {
      {"LARGEST_SIZE", features->largest_size},
      {"MIXED", features->mixed},
      {"REACTIONS", features->reactions},
      {"SINKING", features->sinking},
      {"AGITATION", features->agitation},
      {"CHURN", features->churn},
      {"LIVELY", features->lively},
      {"GHOSTS", features->ghosts},
      {"SLEEP", features->sleep},
      {"OPEN_EDGES", features->open_edges},
      {"WALLS", features->walls},
      {"FIELDS", features->fields},
      {"HOMING", features->homing},
      {"EDDIES", features->eddies},
      {"COLLIDERS", features->colliders},
      {"TRACKING", features->tracking},
      {"ACTIONS", features->actions},
      {"EVENTS", features->events},
      {"FORCE_HOOK", features->force_hook},
      {"CONTACT_HOOK", features->contact_hook},
  };
  for (size_t i = 0; i < sizeof defines / sizeof *defines; i++)
    txs_shader_define(shader, stage, defines[i].name, defines[i].value);
}

// Each pass sees only the features that it depends on, so that others do not recompile it.
static txs_features features_for(txs_pass_name pass, const txs_features *all) {
  txs_features seen = {.colliders = true};
  if (pass == TXS_PASS_MOVE && all->compute)
    seen = (txs_features){.tracking = all->tracking, .events = all->events, .sleep = all->sleep};
  if (pass == TXS_PASS_MOVE) seen.ghosts = all->ghosts;
  if (pass == TXS_PASS_SPREAD) seen.walls = all->walls;
  if (pass == TXS_PASS_CONTACT) {
    seen = *all;
    seen.tracking = false;
    seen.events = all->events && all->compute;
  }
  return seen;
}

static bool has_hook(const txs_features *features) {
  return features->force_hook || features->contact_hook || features->action_hook;
}

static void add_common_files(txs_shader *shader, txs_stage stage) {
  for (size_t i = 0; i < sizeof common_files / sizeof *common_files; i++)
    txs_shader_add_file(shader, stage, common_files[i]);
}

void txs_add_common_source(txs_shader *shader, txs_stage stage, const txs_features *features) {
  define_features(shader, stage, features);
  add_common_files(shader, stage);
}

static void add_rules(txs_shader *shader, txs_stage stage, txs_pass_name pass,
                      const txs_features *features, const txs_hook_text *hook) {
  const struct recipe *recipe = &recipes[pass];
  txs_features seen = features_for(pass, features);
  txs_add_common_source(shader, stage, &seen);
  if (recipe->takes_hook && has_hook(features)) {
    txs_shader_add_text(shader, stage, "the names of materials and actions", hook->names);
    txs_shader_add_text(shader, stage, hook->file, hook->source);
  }
  for (int i = 0; recipe->files[i]; i++) txs_shader_add_file(shader, stage, recipe->files[i]);
}

void txs_pass_source(txs_shader *shader, txs_pass_name pass, const txs_features *features,
                     const txs_hook_text *hook) {
  const struct recipe *recipe = &recipes[pass];
  txs_stage stage = features->compute ? TXS_COMPUTE : recipe->scatters ? TXS_VERTEX : TXS_FRAGMENT;
  add_rules(shader, stage, pass, features, hook);
  if (features->compute) {
    txs_tile tile = txs_pass_tile(pass);
    bool steps = pass == TXS_PASS_CONTACT || pass == TXS_PASS_MOVE;
    txs_shader_define(shader, stage, "THREADS", THREADS << (steps ? features->wide_groups : 0));
    txs_shader_define(shader, stage, "TILE_WIDTH", tile.width);
    txs_shader_define(shader, stage, "TILE_HEIGHT", tile.height);
    txs_shader_define(shader, stage, "BACKWARD", pass == TXS_PASS_MOVE);
    txs_shader_define(shader, stage, "SCATTER", recipe->scatters);
    txs_shader_define(shader, stage, "OUTPUT_WORDS", txs_pass_output_words(pass));
    txs_shader_add_file(shader, stage, ENTRY("compute.glsl"));
    txs_shader_add_file(shader, stage,
                        recipe->compute_entry ? recipe->compute_entry : ENTRY("area.comp"));
  } else if (recipe->scatters) {
    txs_shader_add_file(shader, TXS_VERTEX, ENTRY("scatter.vert"));
    txs_shader_add_file(shader, TXS_FRAGMENT, ENTRY("scatter.frag"));
  } else {
    txs_shader_add_file(shader, TXS_FRAGMENT,
                        recipe->fragment_entry ? recipe->fragment_entry : ENTRY("gather.frag"));
    bool by_tile = txs_pass_sleeps(pass, features);
    if (by_tile) add_common_files(shader, TXS_VERTEX);
    txs_shader_add_file(shader, TXS_VERTEX, by_tile ? ENTRY("tiles.vert") : ENTRY("cover.vert"));
  }
}
