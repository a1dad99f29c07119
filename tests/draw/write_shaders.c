// Writes each drawing program's source as FOLDER/PROGRAM-DIALECT.vert and .frag.
// Usage: write_shaders FOLDER
#include "draw/sources.h"

#include <stdio.h>

static bool write_stage(const char *folder, int program, const txs_shader *shader,
                        txs_stage stage) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%d-%d.%s", folder, program, shader->dialect,
           stage == TXS_VERTEX ? "vert" : "frag");
  FILE *file = fopen(path, "w");
  if (!file) return false;
  bool written = fputs(shader->stages[stage].data, file) >= 0;
  return fclose(file) == 0 && written;
}

int main(int argc, char **argv) {
  static const txs_dialect dialects[] = {TXS_GLSL_330, TXS_GLSL_300_ES};
  bool written = argc == 2;
  for (int program = 0; program < TXS_DRAW_PROGRAM_COUNT; program++)
    for (int i = 0; i < 2 && written; i++) {
      txs_shader shader = {.dialect = dialects[i]};
      txs_draw_source(program, &shader);
      written = write_stage(argv[1], program, &shader, TXS_VERTEX) &&
                write_stage(argv[1], program, &shader, TXS_FRAGMENT);
      txs_shader_free(&shader);
    }
  return !written;
}
