#include "cli/trace.h"

#include "cli/tables.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static int by_id(const void *a, const void *b) {
  txs_id first = *(const txs_id *)a, second = *(const txs_id *)b;
  return (first > second) - (first < second);
}

static status copy_in_order(const id_list *from, id_list *to) {
  if (!from->count) return STATUS_DONE;
  to->ids = malloc(from->count * sizeof *to->ids);
  if (!to->ids) return FAIL(STATUS_FAILED, "out of memory");
  memcpy(to->ids, from->ids, from->count * sizeof *to->ids);
  qsort(to->ids, from->count, sizeof *to->ids, by_id);
  to->count = 1;
  for (size_t i = 1; i < from->count; i++)
    if (to->ids[i] != to->ids[to->count - 1]) to->ids[to->count++] = to->ids[i];
  return STATUS_DONE;
}

status trace_start(trace *self, txs_world *world, const run_options *options) {
  if (!options->trace) return STATUS_DONE;
  *self = (trace){world, options->trace, options->every ? (uint64_t)options->every : 1,
                  has_voxels(world)};
  TRY(copy_in_order(&options->track, &self->chosen));
  TRY(cannot_write(self->path, txs_output_open(&self->output, self->path)));
  fprintf(self->output.file, "step,id,x,y,vx,vy%s\n", self->has_z ? ",z,vz" : "");
  return STATUS_DONE;
}

// By the world's count, not the run's, so that a snapshot carries on with the same steps.
uint64_t trace_next_step(const trace *self, uint64_t done) {
  return self->world ? done + self->every - txs_step_count(self->world) % self->every : UINT64_MAX;
}

static bool write_row(const txs_particle *particle, void *user) {
  const trace *self = user;
  FILE *file = self->output.file;
  if (particle->alive) {
    fprintf(file, "%" PRIu64 ",%" PRIu32 ",%.17g,%.17g,%.17g,%.17g", txs_step_count(self->world),
            particle->id, particle->x, particle->y, particle->vx, particle->vy);
    if (self->has_z) fprintf(file, ",%.17g,%.17g", particle->z, particle->vz);
    fputc('\n', file);
  }
  return !ferror(file) && !interrupted();
}

status trace_write_due(trace *self) {
  if (!self->world || txs_step_count(self->world) % self->every != 0) return STATUS_DONE;
  TRY(self->chosen.count ? visit_ids(self->world, &self->chosen, write_row, self)
                         : check(txs_each_particle(self->world, write_row, self)));
  return cannot_write(self->path, ferror(self->output.file) ? errno : 0);
}

status trace_finish(trace *self) {
  return self->world ? cannot_write(self->path, txs_output_commit(&self->output)) : STATUS_DONE;
}

void trace_close(trace *self) {
  txs_output_abandon(&self->output);
  free(self->chosen.ids);
}
