// Writes each pass's source, with no feature and with all, as FOLDER/PASS-FEATURES-DIALECT.STAGE.
// Usage: write_shaders FOLDER
#include "sim/passes.h"

#include <stdio.h>

static const txs_hook_text hook = {
    "", "hook",
    "ivec2 hookForce(Particle p) { return guideDirection(p.texel) + dataOf(p.id).home; }\n"
    "void hookContact(Particle me, Particle other, int speed, inout Outcome outcome) {}\n"
    "void hookAction(Particle p, Action action, inout Data data) {}\n"};

static bool write_pass(const char *folder, int pass, int variant, txs_dialect dialect) {
  static const char *const stages[TXS_STAGE_COUNT] = {"vert", "frag", "comp"};
  int on = variant > 0;
  txs_features features = {
      .compute = dialect != TXS_GLSL_330 && dialect != TXS_GLSL_300_ES,
      .largest_size = variant == 2 ? 15 : 1,
      .mixed = on,
      .reactions = on,
      .sinking = on,
      .agitation = on,
      .churn = on,
      .open_edges = variant == 2,
      .walls = on,
      .fields = on,
      .homing = on,
      .eddies = on,
      .lively = on,
      .ghosts = variant == 3,
      .colliders = on,
      .tracking = on,
      .actions = on,
      .events = on,
      .sleep = on,
      .force_hook = on,
      .contact_hook = on,
      .action_hook = true,
  };
  if (pass == TXS_PASS_ROUSE && !features.compute) return true;
  txs_shader shader = {.dialect = dialect};
  txs_pass_source(&shader, pass, &features, &hook);
  bool written = true;
  for (int stage = 0; stage < TXS_STAGE_COUNT && written; stage++) {
    if (!shader.stages[stage].data) continue;
    char path[4096];
    snprintf(path, sizeof path, "%s/%d-%d-%s.%s", folder, pass, variant,
             dialect == TXS_GLSL_VULKAN ? "vulkan" : (const char[]){(char)('0' + dialect), 0},
             stages[stage]);
    FILE *file = fopen(path, "w");
    written = file && fputs(shader.stages[stage].data, file) >= 0;
    written = file && fclose(file) == 0 && written;
  }
  txs_shader_free(&shader);
  return written;
}

int main(int argc, char **argv) {
  bool written = argc == 2;
  for (int pass = 0; pass < TXS_PASS_COUNT; pass++)
    for (int variant = 0; variant < (pass <= TXS_PASS_MOVE ? 4 : 1); variant++)
      for (txs_dialect dialect = TXS_GLSL_330; dialect <= TXS_GLSL_VULKAN && written; dialect++)
        written = write_pass(argv[1], pass, pass <= TXS_PASS_MOVE ? variant : 1, dialect);
  return !written;
}
