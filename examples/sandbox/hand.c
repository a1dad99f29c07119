// The drag tool carries a body by a hinge to the world, which moves with the pointer.
#include "state.h"

static void take_hold(struct sandbox *sandbox) {
  vec2 at = sandbox->gesture.start;
  txs_joint_desc desc = {TXS_JOINT_HINGE, body_at(sandbox, at, 0), 0, at.x, at.y};
  if (!desc.body) return;
  edit_begin(sandbox);
  sandbox->gesture.has_edited = sandbox->gesture.carries = true;
  succeeded(sandbox, txs_joint_add(sandbox->world, &desc, &sandbox->hand), "Cannot pick that up");
}

bool hand_carry(struct sandbox *sandbox, vec2 to) {
  struct gesture *gesture = &sandbox->gesture;
  if (!gesture->has_reached && txs_body_count(sandbox->world) > 0) take_hold(sandbox);
  gesture->has_reached = true;
  if (!gesture->carries) return false;
  gesture->last =
      (vec2){clamp(to.x, 0, sandbox->settings.width), clamp(to.y, 0, sandbox->settings.height)};
  // The joint ends by itself if what it holds burns or breaks away.
  if (sandbox->hand &&
      txs_joint_move(sandbox->world, sandbox->hand, gesture->last.x, gesture->last.y) != TXS_OK)
    sandbox->hand = 0;
  return true;
}

void hand_let_go(struct sandbox *sandbox) {
  if (!sandbox->hand) return;
  txs_answer stale; // it has the joint, which would show as a pin
  if (sandbox->pins.query) txs_wait(sandbox->world, sandbox->pins.query, &stale);
  sandbox->pins.query = 0;
  txs_joint_remove(sandbox->world, sandbox->hand);
  sandbox->hand = 0;
}
