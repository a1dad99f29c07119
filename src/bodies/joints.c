// The calls on joints.
#include "bodies/bodies.h"
#include "sim/fixtures.h"

#include <stdlib.h>
#include <string.h>

#define FASTEST_MOTOR 0.125 // radians a step
enum { LONGEST_TIE = 2048, FURTHEST_HOLD = TXS_MAX_BODY_SIDE };

static txs_result check_place(const txs_world *world, const char *x_name, const char *y_name,
                              double x, double y) {
  TXS_TRY(txs_check_range(x_name, x, -FURTHEST_HOLD, world->desc.width + FURTHEST_HOLD));
  return txs_check_range(y_name, y, -FURTHEST_HOLD, world->desc.height + FURTHEST_HOLD);
}

static txs_result motor_value(const txs_world *world, double spin, int *value) {
  double most = floor(FASTEST_MOTOR / txs_spin_unit(world));
  TXS_TRY(txs_check_range("the motor's spin", spin, -most, most));
  *value = txs_round(spin * txs_spin_unit(world) * TXS_ONE);
  return TXS_OK;
}

// `point` becomes where it is held.
static txs_result take_hold(const txs_body_data *body, double point[2], struct txs_hold *hold) {
  *hold = (struct txs_hold){0, 0, {txs_round(point[0]), txs_round(point[1])}};
  if (!body) return TXS_OK;
  double sought[] = {point[0], point[1]}, nearest = INFINITY;
  if (txs_is_rigid(body)) {
    txs_pose backward = {.rotation = {body->pose.rotation[0], -body->pose.rotation[1]}};
    const int32_t away[] = {hold->place[0] - body->pose.centre[0],
                            hold->place[1] - body->pose.centre[1]};
    txs_turn_by(&backward, away, sought);
    double scale = txs_length(backward.rotation[0], backward.rotation[1]) / TXS_ONE;
    for (int axis = 0; axis < 2; axis++)
      hold->place[axis] = txs_round(sought[axis] /= scale * scale);
  }
  for (const txs_member *each = body->members; each < body->members + body->count; each++) {
    const int32_t *at = txs_is_rigid(body) ? each->rest : each->seen.at;
    double distance = txs_length(at[0] - sought[0], at[1] - sought[1]);
    if (each->seen.at[0] < 0 || distance >= nearest) continue;
    nearest = distance;
    hold->holder = each->id;
    for (int axis = 0; axis < 2 && !txs_is_rigid(body); axis++) point[axis] = at[axis];
  }
  hold->body = body->handle;
  if (nearest <= (double)FURTHEST_HOLD * TXS_TEXEL) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_ARGUMENT, "body %u has no particle within %d texels of the joint",
                  body->handle, FURTHEST_HOLD);
}

static txs_result check_desc(const txs_world *world, const txs_joint_desc *desc,
                             txs_body_data *bodies[2]) {
  TXS_REQUIRE(desc);
  TXS_REQUIRE_RESERVED(desc);
  TXS_TRY(txs_check_range("kind", desc->kind, TXS_JOINT_HINGE, TXS_JOINT_MOTOR));
  TXS_TRY(txs_find_body(world, desc->body, &bodies[0]));
  if (desc->other) TXS_TRY(txs_find_body(world, desc->other, &bodies[1]));
  if (desc->other == desc->body)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "other is the body itself; a joint needs two");
  TXS_TRY(check_place(world, "x", "y", desc->x, desc->y));
  TXS_TRY(check_place(world, "x2", "y2", desc->x2, desc->y2));
  TXS_TRY(txs_check_range("length", desc->length, 0, LONGEST_TIE));
  if (desc->length != 0 && desc->kind != TXS_JOINT_TIE)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "length is only for a tie");
  if (desc->spin != 0 && desc->kind != TXS_JOINT_MOTOR)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "spin is only for a motor");
  if (desc->kind == TXS_JOINT_MOTOR &&
      (!txs_is_rigid(bodies[0]) || (bodies[1] && !txs_is_rigid(bodies[1]))))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "motor needs rigid bodies");
  return txs_check_room("joint", (int)txs_bodies_of(world)->joint_count, TXS_MAX_JOINTS);
}

// A soft side goes first, so that a hinge's other side holds where that one's particle is.
static txs_result join(const txs_world *world, const txs_joint_desc *desc, txs_body_data *bodies[2],
                       txs_joint_data *joint) {
  double points[2][2] = {{desc->x * TXS_TEXEL, desc->y * TXS_TEXEL},
                         {desc->x2 * TXS_TEXEL, desc->y2 * TXS_TEXEL}};
  bool ties = desc->kind == TXS_JOINT_TIE;
  int first = bodies[1] && !txs_is_rigid(bodies[1]);
  for (int i = first; i < first + 2; i++)
    TXS_TRY(take_hold(bodies[i % 2], points[ties ? i % 2 : 0], &joint->sides[i % 2]));
  joint->kind = (int)desc->kind;
  if (!ties) return motor_value(world, desc->spin, &joint->value);
  double length = desc->length;
  if (length == 0)
    length = txs_length(points[0][0] - points[1][0], points[0][1] - points[1][1]) / TXS_TEXEL;
  TXS_TRY(txs_check_range("length", length, 0, LONGEST_TIE));
  joint->value = txs_max(txs_round(length * TXS_TEXEL), 1);
  return TXS_OK;
}

// A wheel that is drawn over its cart loses that part.
static void warn_if_crowded_out(const txs_world *world, const txs_body_data *body) {
  int gone = 0;
  for (int i = 0; i < body->count; i++) gone += body->members[i].seen.at[0] < 0;
  if (world->step == 0 && gone > body->count / 5)
    txs_warn(world->device,
             "the body '%s' lacks %d of its %d particles, as something else has their place",
             body->name, gone, body->count);
}

txs_result txs_joint_add(txs_world *world, const txs_joint_desc *desc, txs_joint *joint) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_axes(world, 2, "a joint"));
  txs_bodies *all = txs_bodies_of(world);
  txs_body_data *bodies[2] = {0};
  TXS_TRY(check_desc(world, desc, bodies));
  for (int i = 0; i < 2 && bodies[i]; i++) {
    TXS_TRY(TXS_ON_GPU(world, txs_read_one_body(world, bodies[i])));
    warn_if_crowded_out(world, bodies[i]);
  }
  txs_joint_data added = {0};
  TXS_TRY(join(world, desc, bodies, &added));
  TXS_TRY(txs_reserve(&all->joints, &all->joint_capacity, all->joint_count + 1, sizeof added));
  added.handle = txs_new_handle(world);
  all->joints[all->joint_count++] = added;
  all->builds_changed = true;
  if (joint) *joint = added.handle;
  return TXS_OK;
}

// For a call that changes it.
static txs_result find_joint(txs_world *world, txs_joint handle, txs_joint_data **joint) {
  TXS_REQUIRE(world);
  txs_bodies *all = txs_bodies_of(world);
  int index;
  TXS_TRY(
      txs_find_handle("joint", all->joints, sizeof **joint, (int)all->joint_count, handle, &index));
  *joint = &all->joints[index];
  all->builds_changed = true;
  return TXS_OK;
}

txs_result txs_joint_remove(txs_world *world, txs_joint joint) {
  txs_joint_data *found;
  TXS_TRY(find_joint(world, joint, &found));
  txs_bodies *all = txs_bodies_of(world);
  memmove(found, found + 1, (all->joints + --all->joint_count - found) * sizeof *found);
  return TXS_OK;
}

txs_result txs_joint_move(txs_world *world, txs_joint joint, double x, double y) {
  txs_joint_data *found;
  TXS_TRY(find_joint(world, joint, &found));
  TXS_TRY(check_place(world, "x", "y", x, y));
  if (found->sides[1].body || found->kind == TXS_JOINT_MOTOR)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "joint %u is not a hinge or a tie to the world", joint);
  found->sides[1].place[0] = txs_round(x * TXS_TEXEL);
  found->sides[1].place[1] = txs_round(y * TXS_TEXEL);
  if (found->kind == TXS_JOINT_HINGE) found->kind = TXS_HAND;
  return TXS_OK;
}

txs_result txs_joint_set_spin(txs_world *world, txs_joint joint, double spin) {
  txs_joint_data *found;
  TXS_TRY(find_joint(world, joint, &found));
  if (found->kind != TXS_JOINT_MOTOR)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "joint %u is not a motor", joint);
  return motor_value(world, spin, &found->value);
}

void txs_drop_joints_of(txs_bodies *all, txs_body body) {
  size_t kept = 0;
  for (size_t i = 0; i < all->joint_count; i++)
    if (all->joints[i].sides[0].body != body && all->joints[i].sides[1].body != body)
      all->joints[kept++] = all->joints[i];
  all->joint_count = kept;
}
