// Tells a caller of each pass as it ends, so that it can time them.
#include "sim/world.h"

txs_result txs_observe_passes(txs_world *world, void (*on_pass)(const char *name, void *user),
                              void *user) {
  TXS_REQUIRE(world);
  world->on_pass = on_pass;
  world->on_pass_user = user;
  return TXS_OK;
}

void txs_report_pass(txs_world *world, txs_pass_name pass) {
  static const char *const names[TXS_PASS_COUNT] = {
      [TXS_PASS_CONTACT] = "contact",       [TXS_PASS_MOVE] = "move",
      [TXS_PASS_TRACK] = "track",           [TXS_PASS_SORT] = "track",
      [TXS_PASS_RECORD] = "actions",        [TXS_PASS_APPLY] = "actions",
      [TXS_PASS_COUNT_EVENTS] = "events",   [TXS_PASS_PACK_EVENTS] = "events",
      [TXS_PASS_ROUSE] = "sleep",           [TXS_PASS_HUSH] = "sleep",
      [TXS_PASS_SPREAD] = "guide",          [TXS_PASS_WEIGH] = "colliders",
      [TXS_PASS_DECIDE] = "orders",         [TXS_PASS_CARRY_OUT] = "orders",
      [TXS_PASS_CARRY_OUT_WORD] = "orders",
  };
  world->gpu->ops->finish(world->gpu);
  world->on_pass(names[pass] ? names[pass] : "other", world->on_pass_user);
}
