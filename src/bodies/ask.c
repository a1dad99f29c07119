// Questions about bodies and joints. The GPU is asked for poses and members, and the question keeps
// what the host knew of them when it was asked.
#include "bodies/bodies.h"
#include "geometry/vector.h"
#include "query/queries.h"

#include <stdlib.h>
#include <string.h>

#define MEMBER_BIT 0x80000000U // as in glsl/passes/pick.glsl
#define DEGREES_A_RADIAN 57.29577951308232

typedef struct asking {
  txs_bytes picks, notes;
} asking;

static void pick_pose(asking *ask, const txs_body_data *body) {
  for (int i = 0; i < TXS_TEXELS_A_POSE; i++)
    txs_bytes_append(&ask->picks, &(uint32_t){body->place * TXS_TEXELS_A_POSE + i},
                     sizeof(uint32_t));
}

static void pick_member(asking *ask, const txs_body_data *body, int index) {
  txs_bytes_append(&ask->picks, &(uint32_t){MEMBER_BIT | (body->first + index)}, sizeof(uint32_t));
}

// It takes over the notes.
static txs_result open_question(txs_world *world, asking *ask, txs_question question,
                                txs_query *query) {
  txs_bytes_append(&ask->notes, "", 1);
  if (ask->picks.failed || ask->notes.failed) return TXS_OUT_OF_MEMORY();
  size_t count = question.texels = ask->picks.size / sizeof(uint32_t);
  TXS_TRY(txs_flush_commands(world));
  TXS_TRY(txs_need_list(world, &txs_picked, count));
  if (count > 0) {
    TXS_TRY(txs_write_list(world, &txs_picks, ask->picks.data, count));
    TXS_TRY(txs_run(world, &txs_pick_pass, (txs_launch){txs_list_area(count), 1}));
  }
  question.ids = (txs_id *)ask->notes.data;
  ask->notes.data = NULL;
  return txs_open_question(world, &txs_picked, txs_list_area(count), question, query);
}

static txs_result finish(txs_world *world, asking *ask, txs_question question, txs_query *query) {
  txs_result result = TXS_ON_GPU(world, open_question(world, ask, question, query));
  free(ask->picks.data);
  free(ask->notes.data);
  return result;
}

// For a soft one, each member's `rest` follows.
typedef struct body_note {
  txs_body_state state;
  int32_t nudge[3], gyration;
} body_note;

static void ask_about(const txs_world *world, txs_body handle, asking *ask) {
  const txs_body_data *body = txs_body_named(txs_bodies_of(world), handle);
  body_note note = {{.id = handle}};
  if (body) {
    note = (body_note){{handle, true, .kind = body->kind, .parent = body->parent,
                        .particles = body->count, .mass = (double)body->mass / TXS_UNIT_MASS},
                       .gyration = body->gyration};
    memcpy(note.state.name, body->name, sizeof body->name);
    if (body->nudged_at == world->step) memcpy(note.nudge, body->nudge, sizeof note.nudge);
  }
  txs_bytes_append(&ask->notes, &note, sizeof note);
  if (body && txs_is_rigid(body)) pick_pose(ask, body);
  for (int i = 0; body && !txs_is_rigid(body) && i < body->count; i++) {
    pick_member(ask, body, i);
    txs_bytes_append(&ask->notes, body->members[i].rest, sizeof body->members[i].rest);
  }
}

// What is about to be added to its velocity counts already.
static void read_rigid(const txs_world *world, const body_note *note, const txs_pose *pose,
                       txs_body_state *state) {
  double speeds[3], gyration = (double)note->gyration / TXS_TEXEL;
  for (int i = 0; i < 3; i++)
    speeds[i] =
        ((double)pose->velocity[i] + note->nudge[i]) / TXS_FINE / TXS_TEXEL * world->desc.rate;
  state->x = (double)pose->centre[0] / TXS_TEXEL;
  state->y = (double)pose->centre[1] / TXS_TEXEL;
  state->vx = speeds[0];
  state->vy = speeds[1];
  state->angle = (int32_t)pose->angle * (360 / TXS_TURN);
  state->spin = speeds[2] / gyration * DEGREES_A_RADIAN;
  state->inertia = state->mass * gyration * gyration;
}

// Its angle is the turn of its shape at rest that fits best, and its spin gives its angular
// momentum.
static void read_soft(const txs_world *world, const int32_t *rests, const txs_report *reports,
                      txs_body_state *state) {
  int listed = state->particles;
  double unit = world->desc.rate / TXS_TEXEL, sums[4] = {0}, along = 0, across = 0, turning = 0,
         spread = 0;
  state->particles = 0;
  for (const txs_report *each = reports; each < reports + listed; each++) {
    if (each->at[0] < 0) continue;
    state->particles++;
    sums[0] += (double)each->at[0] / TXS_TEXEL;
    sums[1] += (double)each->at[1] / TXS_TEXEL;
    sums[2] += txs_signed(txs_low(each->velocity)) * unit;
    sums[3] += txs_signed(txs_high(each->velocity)) * unit;
  }
  double *means[] = {&state->x, &state->y, &state->vx, &state->vy},
         each_mass = state->mass / listed;
  for (int i = 0; i < 4; i++) *means[i] = sums[i] / txs_max(state->particles, 1);
  for (const txs_report *each = reports; each < reports + listed; each++, rests += 2) {
    if (each->at[0] < 0) continue;
    double x = (double)each->at[0] / TXS_TEXEL - state->x,
           y = (double)each->at[1] / TXS_TEXEL - state->y;
    along += rests[0] * x + rests[1] * y;
    across += rests[0] * y - rests[1] * x;
    turning +=
        (x * txs_signed(txs_high(each->velocity)) - y * txs_signed(txs_low(each->velocity))) * unit;
    spread += x * x + y * y;
  }
  state->angle = atan2(across, along) * DEGREES_A_RADIAN;
  state->spin = spread > 0 ? turning / spread * DEGREES_A_RADIAN : 0;
  state->mass = each_mass * state->particles;
  state->inertia = each_mass * spread;
}

static txs_result list_bodies(txs_world *world, const txs_question *question, txs_answer *answer) {
  txs_body_state *states;
  TXS_TRY(txs_answer_room(world, answer->body_count * sizeof *states, &states));
  answer->bodies = states;
  const char *notes = (const char *)question->ids;
  const txs_report *texels = (const txs_report *)question->words;
  for (txs_body_state *state = states; state < states + answer->body_count; state++) {
    const body_note *note = (const body_note *)notes;
    notes += sizeof *note;
    *state = note->state;
    if (state->alive && state->kind == TXS_BODY_RIGID) {
      read_rigid(world, note, (const txs_pose *)texels, state);
      texels += TXS_TEXELS_A_POSE;
    } else if (state->alive) {
      read_soft(world, (const int32_t *)notes, texels, state);
      texels += note->state.particles;
      notes += note->state.particles * sizeof(int32_t[2]);
    }
  }
  return TXS_OK;
}

txs_result txs_ask_bodies(txs_world *world, const txs_body *bodies, size_t count,
                          txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  if (!bodies) count = txs_body_count(world);
  if (count > TXS_MAX_BODIES)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a query takes at most %d bodies, not %zu", TXS_MAX_BODIES,
                    count);
  TXS_TRY(TXS_ON_GPU(world, txs_send_changes(world)));
  asking ask = {0};
  for (size_t i = 0; i < count; i++)
    ask_about(world, bodies ? bodies[i] : txs_body_at(world, (int)i), &ask);
  return finish(world, &ask, (txs_question){.answerer = list_bodies, .known.body_count = count},
                query);
}

typedef struct joint_note {
  txs_joint_data joint;
  int texels[2]; // that each side was asked for
} joint_note;

static void find_end(const struct txs_hold *hold, const txs_report *texels, int count, double *x,
                     double *y) {
  double at[] = {hold->place[0], hold->place[1]};
  if (count == TXS_TEXELS_A_POSE) txs_turn_by((const txs_pose *)texels, hold->place, at);
  for (int axis = 0; axis < 2 && count > 0; axis++) // a pose begins with its centre
    at[axis] = (count == 1 ? 0 : at[axis]) + texels->at[axis];
  *x = at[0] / TXS_TEXEL;
  *y = at[1] / TXS_TEXEL;
}

// One whose particle has just gone is left out.
static txs_result list_joints(txs_world *world, const txs_question *question, txs_answer *answer) {
  txs_joint_state *states;
  TXS_TRY(txs_answer_room(world, answer->joint_count * sizeof *states, &states));
  answer->joints = states;
  answer->joint_count = 0;
  const joint_note *notes = (const joint_note *)question->ids;
  const txs_report *texels = (const txs_report *)question->words;
  for (const joint_note *note = notes; note < notes + question->known.joint_count; note++) {
    const txs_joint_data *joint = &note->joint;
    txs_joint_desc desc = {joint->kind == TXS_HAND ? TXS_JOINT_HINGE : joint->kind,
                           joint->sides[0].body, joint->sides[1].body};
    if (joint->kind == TXS_JOINT_TIE) desc.length = (double)joint->value / TXS_TEXEL;
    if (joint->kind == TXS_JOINT_MOTOR) desc.spin = joint->value / txs_spin_unit(world) / TXS_ONE;
    bool holds = true;
    for (int i = 0; i < 2; texels += note->texels[i++]) {
      find_end(&joint->sides[i], texels, note->texels[i], i ? &desc.x2 : &desc.x,
               i ? &desc.y2 : &desc.y);
      holds &= note->texels[i] != 1 || texels->at[0] >= 0;
    }
    if (holds) states[answer->joint_count++] = (txs_joint_state){joint->handle, desc};
  }
  return TXS_OK;
}

txs_result txs_ask_joints(txs_world *world, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  TXS_TRY(TXS_ON_GPU(world, txs_send_changes(world)));
  const txs_bodies *all = txs_bodies_of(world);
  asking ask = {0};
  for (size_t i = 0; i < all->joint_count; i++) {
    joint_note note = {all->joints[i]};
    for (int side = 0; side < 2; side++) {
      const txs_body_data *body = txs_body_named(all, note.joint.sides[side].body);
      if (!body) continue;
      note.texels[side] = txs_is_rigid(body) ? TXS_TEXELS_A_POSE : 1;
      if (txs_is_rigid(body))
        pick_pose(&ask, body);
      else
        pick_member(&ask, body,
                    txs_max(txs_index_of_member(body, note.joint.sides[side].holder), 0));
    }
    txs_bytes_append(&ask.notes, &note, sizeof note);
  }
  return finish(world, &ask,
                (txs_question){.answerer = list_joints, .known.joint_count = all->joint_count},
                query);
}
