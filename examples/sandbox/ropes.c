// Lays a rope between two points, and fastens its ends.
#include "state.h"

static const double SLACK = 1.2;
static const double CLEARANCE = 1.45; // texels: any nearer, and two particles may want one texel
enum { DEEPEST_END = 120 };

static bool is_solid(const txs_world *world, const txs_particle *particle) {
  txs_material_desc material = {0};
  return particle->body ||
         (txs_material_get(world, particle->material, &material) == TXS_OK && material.fixed);
}

struct end {
  vec2 at;
  txs_body body; // 0: the world
};

// A rope cannot lie inside a body or the ground, so its end moves out to the surface.
static struct end find_end(struct sandbox *sandbox, vec2 at, vec2 toward) {
  struct end end = {at, body_at(sandbox, at, 0)};
  double run = vec2_distance(at, toward), deepest = fmin(run, DEEPEST_END);
  txs_answer near = particles_round(sandbox, at, deepest + CLEARANCE);
  for (int quarters = 1; quarters < 4 * deepest; quarters++) {
    const txs_particle *in_way = NULL;
    for (size_t i = 0; i < near.particle_count && !in_way; i++) {
      const txs_particle *each = &near.particles[i];
      if (fabs(each->x - end.at.x) < CLEARANCE &&
          vec2_distance((vec2){each->x, each->y}, end.at) < CLEARANCE &&
          is_solid(sandbox->world, each))
        in_way = each;
    }
    if (!in_way) break;
    end = (struct end){vec2_mix(at, toward, quarters / 4.0 / run), (txs_body)in_way->body};
  }
  return end;
}

static txs_result add_rope(txs_world *world, const txs_body_desc *desc, const struct end ends[2],
                           int fastened) {
  txs_shape line = txs_line(ends[0].at.x, ends[0].at.y, ends[1].at.x, ends[1].at.y, 1);
  txs_body rope = 0;
  txs_result result = txs_body_add(world, &line, desc, &rope);
  for (int i = 0; i < fastened && result == TXS_OK; i++)
    result = txs_joint_add(
        world, &(txs_joint_desc){TXS_JOINT_HINGE, rope, ends[i].body, ends[i].at.x, ends[i].at.y},
        NULL);
  if (result != TXS_OK && rope) txs_body_remove(world, rope);
  return result;
}

static vec2 kept_inside(const struct sandbox *sandbox, vec2 at) {
  return (vec2){clamp(at.x, 1, sandbox->settings.width - 1),
                clamp(at.y, 1, sandbox->settings.height - 1)};
}

void rope_lay(struct sandbox *sandbox, vec2 from, vec2 to) {
  txs_body_desc desc;
  if (!body_of_ink(sandbox, sandbox->gesture.ink, &desc)) return;
  if (vec2_distance(from, to) * sandbox->camera.scale < CLICK_POINTS) {
    sandbox_say(sandbox, "Drag from one end of the rope to the other");
    return;
  }
  from = kept_inside(sandbox, from);
  to = kept_inside(sandbox, to);
  struct end ends[2] = {find_end(sandbox, from, to)};
  ends[1] = find_end(sandbox, to, ends[0].at);
  desc.kind = TXS_BODY_ROPE;
  if (sandbox->options.slack) desc.length = SLACK * vec2_distance(ends[0].at, ends[1].at);
  edit_begin(sandbox);
  fallen_on_edit(&sandbox->fallen);
  edit_end(sandbox, add_rope(sandbox->world, &desc, ends, sandbox->options.free_end ? 1 : 2),
           "Cannot make that rope");
}
