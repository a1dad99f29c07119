#include "describe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { STEPS = 40, SPELLED_OUT = 3, HANDLES_TRIED = 64 };

// Too many lines to keep: the first few stand for them, with a count and a digest of all.
typedef struct listing {
  FILE *out;
  size_t count;
  uint64_t digest;
} listing;

static void list(listing *lines, const char *line) {
  if (lines->count++ < SPELLED_OUT) fprintf(lines->out, "  %s\n", line);
  lines->digest = XXH3_64bits_withSeed(line, strlen(line), lines->digest);
}

static void sum_up(const listing *lines, const char *what) {
  fprintf(lines->out, "%zu %s, digest %016" PRIx64 "\n", lines->count, what, lines->digest);
}

// A failure becomes part of the description, where it shows as a difference.
static void note(FILE *out, txs_result result) {
  if (result != TXS_OK) fprintf(out, "FAILED: %s\n", txs_error_message());
}

static void put_reals(FILE *out, const double *reals, size_t count) {
  for (size_t i = 0; i < count; i++) fprintf(out, " %.17g", reals[i]);
  fputc('\n', out);
}
#define REALS(...) (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double)

static bool list_particle(const txs_particle *p, void *lines) {
  const txs_data *data = &p->data;
  const txs_event *act = &p->latest;
  char line[1024];
  snprintf(line, sizeof line,
           "id %u alive %d material %d counter %d at %.17g %.17g velocity %.17g %.17g size %.17g "
           "color %08x home %.17g %.17g user %u %u %u %u latest %d step %" PRIu64
           " id %u other %u material %d at %.17g %.17g speed %.17g size %.17g",
           p->id, p->alive, p->material, p->counter, p->x, p->y, p->vx, p->vy, p->size, data->color,
           data->home_x, data->home_y, data->user[0], data->user[1], data->user[2], data->user[3],
           act->action, act->step, act->id, act->other, act->material, act->x, act->y, act->speed,
           act->size);
  list(lines, line);
  return true;
}

static void put_materials(FILE *out, const txs_world *world) {
  listing lines = {out};
  // From the last, so that those spelled out are the scene's own.
  for (txs_material material = txs_material_count(world); material > 0; material--) {
    txs_material_desc m = {0};
    note(out, txs_material_get(world, material, &m));
    char line[1024];
    snprintf(line, sizeof line,
             "%d '%s' '%s' color %08x look %d fixed %d fluid %d health %d, %.17g %.17g %.17g %.17g "
             "%.17g %.17g %.17g %.17g %.17g %.17g %.17g %.17g %.17g %.17g %.17g",
             txs_material_find(world, m.name), m.name, m.hint, m.color, m.look, m.fixed, m.fluid,
             m.health, m.mass, m.size, m.friction, m.bounce, m.buoyancy, m.cohesion, m.drag,
             m.agitation, m.lifetime, m.color_variation, m.glow, m.simmer, m.simmer_after, m.recoil,
             m.cooldown);
    list(&lines, line);
  }
  sum_up(&lines, "materials");
  for (txs_action action = TXS_ACTION_FIRST_USER; action <= TXS_ACTION_LAST_USER; action++) {
    const char *name = txs_action_name(world, action);
    if (name) fprintf(out, "action %d '%s'\n", action, name);
  }
}

static void put_settings_and_walls(FILE *out, const txs_world *world) {
  txs_world_desc d = {0};
  note(out, txs_world_get_desc(world, &d));
  fprintf(out, "world %d x %d seed %u edges %d no_collisions %d wall_color %08x,", d.width,
          d.height, d.seed, d.edges, d.no_collisions, d.wall_color);
  put_reals(out, REALS(d.gravity_x, d.gravity_y, d.rate, d.impact_speed));
  listing lines = {out};
  for (int y = 0; y < d.height; y++)
    for (int x = 0; x < d.width; x++) {
      if (!txs_is_wall(world, x + 0.5, y + 0.5)) continue;
      char line[32];
      snprintf(line, sizeof line, "%d %d", x, y);
      list(&lines, line);
    }
  sum_up(&lines, "texels of wall");
}

static void put_furniture(FILE *out, const txs_world *world) {
  txs_emitter_desc e;
  for (int i = 0; txs_emitter_at(world, i, &e); i++) {
    fprintf(out, "emitter %u material %d color %08x,", txs_emitter_at(world, i, NULL), e.material,
            e.color);
    put_reals(out, REALS(e.x, e.y, e.width, e.per_second, e.vx, e.vy, e.spread));
  }
  txs_field_desc f;
  for (int i = 0; txs_field_at(world, i, &f); i++) {
    fprintf(out, "field %u kind %d only %d weightless %d,", txs_field_at(world, i, NULL), f.kind,
            f.only, f.weightless);
    put_reals(out, REALS(f.x, f.y, f.radius, f.strength, f.dx, f.dy, f.eddy));
  }
}

static void put_mosaic(FILE *out, const char *what, const txs_mosaic_desc *m) {
  fprintf(out, "%s material %d,", what, m->material);
  put_reals(out,
            REALS(m->x, m->y, m->width, m->height, m->gap, m->size, m->size_jitter, m->solid_from));
}

static void put_effects(FILE *out, const txs_world *world) {
  txs_mosaic_desc mosaic;
  if (txs_get_portrait(world, &mosaic)) put_mosaic(out, "portrait", &mosaic);
  if (txs_get_backdrop(world, &mosaic)) put_mosaic(out, "backdrop", &mosaic);
  txs_pointer_desc p = {0};
  note(out, txs_get_pointer(world, &p));
  fprintf(out, "pointer kind %d,", p.kind);
  put_reals(out, REALS(p.radius, p.strength, p.brightness, p.speed, p.jitter));
  txs_chime_desc c;
  if (!txs_get_chime(world, &c)) return;
  fprintf(out, "chime only %d,", c.only);
  put_reals(out, REALS(c.least_speed, c.full_speed, c.per_second, c.bulge));
}

static void put_moment(FILE *out, txs_world *world) {
  txs_stats s = {0};
  note(out, txs_get_stats(world, &s));
  fprintf(out,
          "\nstep %" PRIu64 ": moving %" PRIu64 " created %" PRIu64 " removed %" PRIu64
          " refused %" PRIu64 " standing %zu\n",
          s.steps, s.moving, s.created, s.removed, s.refused, txs_standing_points(world));
  for (txs_collider collider = 1; collider <= HANDLES_TRIED; collider++) {
    double x = 0, y = 0;
    if (txs_collider_position(world, collider, &x, &y) == TXS_OK)
      fprintf(out, "collider %u at %.17g %.17g\n", collider, x, y);
  }
  listing lines = {out};
  note(out, txs_each_particle(world, list_particle, &lines));
  sum_up(&lines, "particles");
  fprintf(out, "hash %016" PRIx64 "\n", s.hash);
}

char *describe(txs_world *world) {
  char *text = NULL;
  size_t size = 0;
  FILE *out = open_memstream(&text, &size);
  if (!out) abort();
  put_settings_and_walls(out, world);
  put_materials(out, world);
  put_furniture(out, world);
  put_effects(out, world);
  put_moment(out, world);
  note(out, txs_step(world, STEPS));
  put_moment(out, world);
  fclose(out);
  return text;
}
