// Whether a scene asks more than its rate gives. One warning names what asks the most.
#include "scene/depths.h"
#include "scene/scene.h"
#include "sim/fixtures.h"
#include "sim/setup.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct demand {
  double rate;
  int line; // or 0
  char cause[2 * TXS_NAME_SIZE];
} demand;

TXS_PRINTF(4) static void ask(demand *most, double rate, int line, const char *cause, ...) {
  if (rate <= most->rate) return;
  *most = (demand){rate, line};
  va_list arguments;
  va_start(arguments, cause);
  vsnprintf(most->cause, sizeof most->cause, cause, arguments);
  va_end(arguments);
}

void txs_note_velocity(txs_scene *scene, const char *key, txs_xyz velocity, double spread) {
  double speed = fmax(fmax(fabs(velocity.x), fabs(velocity.y)), fabs(velocity.z)) + spread;
  if (speed > scene->fastest.speed)
    scene->fastest = (struct txs_stated_speed){speed, txs_line_of_key(scene, key)};
}

static const char *unit_of(const txs_scene *scene) {
  return scene->desc.depth ? "voxels" : "texels";
}

// Measuring reads the whole world back, which most scenes are too small to need.
static bool could_be_too_deep(const txs_scene *scene) {
  const txs_world *world = scene->world;
  const txs_materials *all = txs_materials_of(world);
  double weight = 0, speed = scene->fastest.speed;
  for (txs_material material = 1; material <= all->count; material++)
    if (all->placed[material] && !all->descs[material].fixed)
      weight = fmax(weight, 1 - all->descs[material].buoyancy);
  double head = weight * txs_full_head(&world->desc);
  return head > 0 && fmax(txs_rate_for_head(head), sqrt(speed * speed + 2 * head) / TXS_TOP_SPEED) >
                         world->desc.rate;
}

static txs_result ask_for_depths(const txs_scene *scene, demand *most) {
  txs_depths depths;
  TXS_TRY(txs_measure_depths(scene->world, scene->fastest.speed, &depths));
  if (!scene->world->desc.no_collisions)
    ask(most, txs_rate_for_head(depths.head), 0, "a depth of %.0f %s is too deep", depths.depth,
        unit_of(scene));
  ask(most, depths.fall_speed / TXS_TOP_SPEED, 0, "a fall to a speed of %.0f %s/s is too fast",
      depths.fall_speed, unit_of(scene));
  return TXS_OK;
}

static void warn(const txs_scene *scene, const demand *most) {
  char line[16] = "", advice[96];
  if (most->line) snprintf(line, sizeof line, ":%d", most->line);
  // What the scene says is magnified, and then rounded.
  double pace = scene->options->rate != 0 ? 1 : scene->pace;
  double written = txs_round_rate(ceil(most->rate) / pace);
  if (most->rate > TXS_MAX_RATE)
    snprintf(advice, sizeof advice, "even rate = %d, the highest, is too low", TXS_MAX_RATE);
  else if (pace == 1)
    snprintf(advice, sizeof advice, "use rate = %g", written);
  else
    snprintf(advice, sizeof advice, "use rate = %g, which magnifies to %g", written,
             round(written * pace));
  txs_warn(scene->device, "%s%s: %s for a rate of %g; %s", scene->path, line, most->cause,
           scene->world->desc.rate, advice);
}

txs_result txs_check_scene_rate(const txs_scene *scene) {
  if (!scene->device->desc.on_warning) return TXS_OK;
  const txs_materials *all = txs_materials_of(scene->world);
  demand most = {scene->world->desc.rate};
  for (txs_material material = 1; material <= all->count; material++) {
    const txs_material_desc *desc = &all->descs[material];
    ask(&most, txs_rate_for_viscosity(desc->viscosity), 0, TXS_TOO_VISCOUS, desc->name,
        desc->viscosity);
  }
  bool clamped = false;
  txs_pack_velocity(scene->world, scene->fastest.speed, 0, &clamped);
  if (clamped)
    ask(&most, scene->fastest.speed / TXS_TOP_SPEED, scene->fastest.line,
        "a speed of %g %s/s was clamped, as it is too fast", scene->fastest.speed, unit_of(scene));
  if (could_be_too_deep(scene)) TXS_TRY(ask_for_depths(scene, &most));
  if (*most.cause) warn(scene, &most);
  return TXS_OK;
}
