// A comparison as a table, as JSON and as CSV.
#include "cli/compare.h"

#include "cli/csv.h"
#include "cli/json.h"

#include <stdio.h>

#define LABEL "%-16s"
#define COLUMNS                                                                                    \
  "backend,api," TIMING_COLUMNS                                                                    \
  ",time_over_fastest,particles,gpu_bytes,hash,scene,width,height,steps_taken," DEVICE_COLUMNS

figure label_for(const path *on) {
  figure label;
  bool through_gl = on->backend != TXS_BACKEND_WEBGPU;
  snprintf(label.text, sizeof label.text, "%s%s%s", txs_backend_name(on->backend),
           through_gl ? " " : "", through_gl ? api_name(on->api) : "");
  return label;
}

static void print_time(const timing *time) {
  printf("%10s%7.1f%%", figure_of(time->median).text, spread_of(time));
}

static void print_path(const path *on) {
  printf(LABEL, label_for(on).text);
  if (*on->unavailable) {
    printf("unavailable: %s\n", on->unavailable);
    return;
  }
  print_time(&on->time);
  printf("%18s%18s%8.1f MB  " HASH_FORMAT "\n",
         quantity_of(pace_of(&on->time, on->mean_particles)).text,
         on->time_over_fastest > 0 ? figure_of(on->time_over_fastest).text : "-",
         (double)on->stats.gpu_bytes / 1e6, on->stats.hash);
  for (int i = 0; i < on->pass_count; i++) {
    printf("  %-14s", on->passes[i].name);
    print_time(&on->passes[i].time);
    putchar('\n');
  }
}

static void print_occupant(const path *on, const txs_particle *p, bool in_3d) {
  printf("  " LABEL, label_for(on).text);
  if (!p->alive) {
    puts("empty");
    return;
  }
  printf("particle %" PRIu32 " at %.5f, %.5f, ", p->id, p->x, p->y);
  if (in_3d) printf("%.5f, ", p->z);
  printf("velocity %.3f, %.3f, ", p->vx, p->vy);
  if (in_3d) printf("%.3f, ", p->vz);
  printf("material %d, counter %d, action %d\n", p->material, p->counter, p->latest.action);
}

static void print_difference(const difference *found, bool in_3d) {
  printf("The paths disagree: %s and %s ", label_for(found->paths[0]).text,
         label_for(found->paths[1]).text);
  if (!found->recurred) {
    puts("agreed when run again, so one of them is not repeatable.");
    return;
  }
  printf("first differ at step %" PRIu64 ", ", found->step);
  if (!found->in_a_texel) {
    printf("in state that no %s shows.\n", in_3d ? "voxel" : "texel");
    return;
  }
  if (in_3d)
    printf("in voxel (%d, %d, %d).\n", found->x, found->y, found->z);
  else
    printf("in texel (%d, %d).\n", found->x, found->y);
  for (int i = 0; i < 2; i++) print_occupant(found->paths[i], &found->particles[i], in_3d);
}

void print_comparison(const comparison *self) {
  printf("%s, %lld steps, on %s\n\n", extent_of(&self->world).text, self->steps, self->info.name);
  printf(LABEL "%10s%8s%18s%18s%11s  %s\n", "path", "ms a step", "spread", "particle-steps/s",
         "time / fastest's", "memory", "hash");
  int run = 0;
  for (int i = 0; i < self->path_count; i++) {
    print_path(&self->paths[i]);
    run += !*self->paths[i].unavailable;
  }
  putchar('\n');
  if (self->by_pass) puts("Each pass's time includes a full wait, so they add up to more.");
  print_device_notes(&self->info);
  if (self->difference.paths[0])
    print_difference(&self->difference, self->world.depth);
  else if (run > 1)
    printf("All %d paths agree.\n", run);
  else
    printf("Only one path %s, so nothing was compared.\n",
           self->options.paths ? "ran" : "is available");
}

// These return false when memory runs out.

static bool add_name(cJSON *entry, const path *on) {
  return cJSON_AddStringToObject(entry, "backend", txs_backend_name(on->backend)) &&
         cJSON_AddStringToObject(entry, "api", api_name(on->api));
}

static bool add_passes(cJSON *passes, const path *on) {
  bool added = passes;
  for (int i = 0; added && i < on->pass_count; i++)
    added = cJSON_AddNumberToObject(passes, on->passes[i].name, on->passes[i].time.median);
  return added;
}

static bool add_path(cJSON *entry, const path *on, bool by_pass) {
  if (!add_name(entry, on)) return false;
  if (*on->unavailable) return cJSON_AddStringToObject(entry, "reason", on->unavailable);
  return add_hash(entry, on->stats.hash) && add_timing(entry, &on->time, on->mean_particles) &&
         (on->time_over_fastest == 0 ||
          cJSON_AddNumberToObject(entry, "time_over_fastest", on->time_over_fastest)) &&
         add_count(entry, "particles", on->stats.particles) &&
         add_count(entry, "gpu_bytes", on->stats.gpu_bytes) &&
         (!by_pass || add_passes(cJSON_AddObjectToObject(entry, "passes"), on));
}

static bool add_difference(cJSON *object, const difference *found, bool in_3d) {
  cJSON *between = cJSON_AddArrayToObject(object, "between");
  return add_name(add_entry(between), found->paths[0]) &&
         add_name(add_entry(between), found->paths[1]) &&
         (!found->recurred || add_count(object, "step", found->step)) &&
         (!found->in_a_texel ||
          (add_count(object, "x", found->x) && add_count(object, "y", found->y) &&
           (!in_3d || add_count(object, "z", found->z))));
}

static bool add_comparison(cJSON *object, const comparison *self) {
  bool agree = !self->difference.paths[0];
  bool whole = cJSON_AddBoolToObject(object, "agree", agree) && add_device(object, &self->info) &&
               add_count(object, "steps_taken", self->steps);
  cJSON *run = cJSON_AddArrayToObject(object, "paths");
  cJSON *left_out = cJSON_AddArrayToObject(object, "unavailable");
  for (const path *on = self->paths; whole && on < self->paths + self->path_count; on++)
    whole = add_path(add_entry(*on->unavailable ? left_out : run), on, self->by_pass);
  if (whole && !agree)
    whole = add_difference(cJSON_AddObjectToObject(object, "difference"), &self->difference,
                           self->world.depth);
  return whole && left_out;
}

status print_comparison_json(const comparison *self) {
  cJSON *object = cJSON_CreateObject();
  return print_json(object, add_comparison(object, self));
}

status write_comparison_csv(const comparison *self, const char *file) {
  cJSON *object = cJSON_CreateObject();
  bool whole =
      add_comparison(object, self) && cJSON_AddStringToObject(object, "scene", self->scene) &&
      add_count(object, "width", self->world.width) &&
      add_count(object, "height", self->world.height) && add_depth(object, self->world.depth);
  return write_json_as_csv(file, object, whole, "paths",
                           self->world.depth ? COLUMNS ",depth" : COLUMNS);
}
