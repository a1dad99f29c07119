// Force fields.
#include "sim/world.h"

#include <string.h>

static txs_result check_field(const txs_world *world, const txs_field_desc *desc) {
  TXS_REQUIRE_RESERVED(desc);
  // These bounds keep every difference of positions below 2^30 units.
  const double side = TXS_MAX_WORLD_SIDE;
  TXS_TRY(txs_check_range("kind", desc->kind, TXS_FIELD_RADIAL, TXS_FIELD_TURBULENCE));
  TXS_TRY(txs_check_only(world, desc->only));
  TXS_TRY(txs_check_range("at", desc->x, -side / 2, side * 1.5));
  TXS_TRY(txs_check_range("at", desc->y, -side / 2, side * 1.5));
  TXS_TRY(txs_check_range("radius", desc->radius, 0, side * 2));
  TXS_TRY(txs_check_range("strength", desc->strength, -1e12, 1e12));
  TXS_TRY(txs_check_range("direction", desc->dx, -1e12, 1e12));
  TXS_TRY(txs_check_range("direction", desc->dy, -1e12, 1e12));
  if (desc->eddy != 0) TXS_TRY(txs_check_range("eddy", desc->eddy, 1, side));
  if (desc->kind == TXS_FIELD_DIRECTIONAL && desc->dx == 0 && desc->dy == 0)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "direction is 0 0, but a directional field needs one");
  return TXS_OK;
}

txs_result txs_field_add(txs_world *world, const txs_field_desc *desc, txs_field *field) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  TXS_TRY(check_field(world, desc));
  txs_fields *fields = &world->fields;
  if (fields->count == TXS_MAX_FIELDS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a world has at most %d fields", TXS_MAX_FIELDS);
  fields->items[fields->count++] = (struct txs_field_state){++world->last_handle, *desc};
  world->settings_stale = world->disturbed = true;
  if (field) *field = world->last_handle;
  return TXS_OK;
}

txs_result txs_field_set(txs_world *world, txs_field field, const txs_field_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  int index;
  TXS_TRY(TXS_FIND("field", world->fields, field, &index));
  TXS_TRY(check_field(world, desc));
  world->fields.items[index].desc = *desc;
  world->settings_stale = world->disturbed = true;
  return TXS_OK;
}

txs_result txs_field_remove(txs_world *world, txs_field field) {
  TXS_REQUIRE(world);
  int index;
  TXS_TRY(TXS_FIND("field", world->fields, field, &index));
  struct txs_field_state *gone = &world->fields.items[index];
  memmove(gone, gone + 1, (--world->fields.count - index) * sizeof *gone);
  world->settings_stale = world->disturbed = true;
  return TXS_OK;
}

txs_field txs_field_at(const txs_world *world, int index, txs_field_desc *desc) {
  if (!world || index < 0 || index >= world->fields.count) return 0;
  if (desc) *desc = world->fields.items[index].desc;
  return world->fields.items[index].handle;
}

bool txs_has_field(const txs_world *world, txs_field_kind kind) {
  for (int i = 0; i < world->fields.count; i++)
    if (world->fields.items[i].desc.kind == kind) return true;
  return false;
}
