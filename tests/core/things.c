#include "things.h"

txs_body add_body(txs_world *world, txs_shape shape, txs_body_desc desc) {
  txs_body body = 0;
  if (!desc.material) desc.material = material_named(world, "wood");
  assert_ok(txs_body_add(world, &shape, &desc, &body));
  return body;
}

txs_body add_rope(txs_world *world, txs_shape line, double length) {
  return add_body(world, line, (txs_body_desc){.kind = TXS_BODY_ROPE, .length = length});
}

txs_joint add_joint(txs_world *world, txs_joint_desc desc) {
  txs_joint joint = 0;
  assert_ok(txs_joint_add(world, &desc, &joint));
  return joint;
}

txs_joint hinge(txs_world *world, txs_body body, txs_body other, double x, double y) {
  return add_joint(world, (txs_joint_desc){TXS_JOINT_HINGE, body, other, x, y});
}

txs_body_state state_of(txs_world *world, txs_body body) {
  txs_query query = 0;
  assert_ok(txs_ask_bodies(world, &body, 1, &query));
  return answer_to(world, query).bodies[0];
}

static void add_motion(motion *sum, txs_body_state part) {
  double spin = RADIANS(part.spin);
  sum->x += part.mass * part.vx;
  sum->y += part.mass * part.vy;
  sum->moment += part.mass * (part.x * part.vy - part.y * part.vx) + part.inertia * spin;
  sum->energy +=
      (part.mass * (part.vx * part.vx + part.vy * part.vy) + part.inertia * spin * spin) / 2;
}

motion motion_of(txs_world *world) {
  motion sum = {0};
  for (int i = 0; i < txs_body_count(world); i++)
    add_motion(&sum, state_of(world, txs_body_at(world, i)));
  particle_list list = particles_of(world);
  for (const txs_particle *p = list.items; p < list.items + list.count; p++) {
    txs_material_desc material;
    assert_ok(txs_material_get(world, p->material, &material));
    if (!p->body)
      add_motion(&sum, (txs_body_state){
                           .x = p->x, .y = p->y, .vx = p->vx, .vy = p->vy, .mass = material.mass});
  }
  free(list.items);
  return sum;
}
