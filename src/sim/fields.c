// Force fields.
#include "sim/fixtures.h"

#define EDDY_TURNS_A_SECOND 0.07 // its waves go two to five times as fast

enum { FIELD_FORCE_LIMIT = 1 << 25 }; // as in glsl/rules/field.glsl

typedef struct field_list {
  struct field_state {
    txs_field handle;
    txs_field_desc desc;
  } items[TXS_MAX_FIELDS];
  int count;
} field_list;

static field_list *fields_of(const txs_world *world) { return txs_state(world, &txs_fields_part); }

static bool has_direction(const txs_field_desc *desc) {
  return desc->dx != 0 || desc->dy != 0 || desc->dz != 0;
}

static txs_result check_field(const txs_world *world, const txs_field_desc *desc) {
  TXS_REQUIRE_RESERVED(desc);
  // These bounds keep every difference of positions below 2^30 units.
  const double side = TXS_MAX_WORLD_SIDE;
  TXS_TRY(txs_check_range("kind", desc->kind, TXS_FIELD_RADIAL, TXS_FIELD_TURBULENCE));
  TXS_TRY(txs_check_only(txs_materials_of(world), desc->only));
  TXS_TRY(txs_check_range("at", desc->x, -side / 2, side * 1.5));
  TXS_TRY(txs_check_range("at", desc->y, -side / 2, side * 1.5));
  TXS_TRY(txs_check_range("radius", desc->radius, 0, side * 2));
  TXS_TRY(txs_check_range("strength", desc->strength, -1e12, 1e12));
  TXS_TRY(txs_check_range("direction", desc->dx, -1e12, 1e12));
  TXS_TRY(txs_check_range("direction", desc->dy, -1e12, 1e12));
  TXS_TRY(txs_check_z(world, "z", desc->z));
  TXS_TRY(txs_check_z(world, "dz", desc->dz));
  TXS_TRY(txs_check_range("at", desc->z, -side / 2, side * 1.5));
  TXS_TRY(txs_check_range("direction", desc->dz, -1e12, 1e12));
  if (desc->eddy != 0) TXS_TRY(txs_check_range("eddy", desc->eddy, 1, side));
  if (desc->kind == TXS_FIELD_DIRECTIONAL && !has_direction(desc))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "direction is 0 0%s, but a directional field needs one",
                    txs_has_voxels(world) ? " 0" : "");
  return TXS_OK;
}

txs_result txs_field_add(txs_world *world, const txs_field_desc *desc, txs_field *field) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  TXS_TRY(check_field(world, desc));
  field_list *fields = fields_of(world);
  TXS_TRY(TXS_CHECK_ROOM("field", fields));
  txs_field handle = txs_new_handle(world);
  fields->items[fields->count++] = (struct field_state){handle, *desc};
  if (field) *field = handle;
  return TXS_OK;
}

txs_result txs_field_set(txs_world *world, txs_field field, const txs_field_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  int index;
  TXS_TRY(TXS_FIND("field", fields_of(world), field, &index));
  TXS_TRY(check_field(world, desc));
  fields_of(world)->items[index].desc = *desc;
  return TXS_OK;
}

txs_result txs_field_remove(txs_world *world, txs_field field) {
  TXS_REQUIRE(world);
  return TXS_REMOVE("field", fields_of(world), field);
}

txs_field txs_field_at(const txs_world *world, int index, txs_field_desc *desc) {
  if (!world || index < 0 || index >= fields_of(world)->count) return 0;
  if (desc) *desc = fields_of(world)->items[index].desc;
  return fields_of(world)->items[index].handle;
}

void txs_describe_field(const txs_world *world, const txs_field_desc *desc,
                        txs_settings *settings) {
  txs_field_settings field = {
      .centre = {txs_round(desc->x * TXS_TEXEL), txs_round(desc->y * TXS_TEXEL),
                 txs_round(desc->z * TXS_TEXEL)},
      .kind = desc->kind,
      .only = desc->only,
      .radius = desc->radius > 0 ? txs_round(fmax(desc->radius, 1.0 / 16) * TXS_TEXEL) : 0,
      .strength = txs_force_from(world->desc.rate, desc->strength, FIELD_FORCE_LIMIT),
  };
  txs_set_direction(field.direction, desc->dx, desc->dy, desc->dz);
  if (txs_has_voxels(world) && !has_direction(desc)) txs_set_direction(field.direction, 0, 1, 0);
  if (desc->kind == TXS_FIELD_TURBULENCE) { // the pace of eddiesAt()
    field.direction[0] =
        txs_round((1 << 24) / (6 * (desc->eddy > 0 ? desc->eddy : TXS_DEFAULT_EDDY)));
    field.direction[1] = txs_round(ldexp(EDDY_TURNS_A_SECOND / world->desc.rate, 32));
  }
  settings->fields[settings->field_count++] = field;
}

static void describe(const txs_world *world, txs_setup *setup) {
  bool has_gravity =
      world->desc.gravity_x != 0 || world->desc.gravity_y != 0 || world->desc.gravity_z != 0;
  for (int i = 0; i < fields_of(world)->count; i++) {
    const txs_field_desc *desc = &fields_of(world)->items[i].desc;
    txs_use(setup, TXS_FIELDS, true);
    txs_use(setup, TXS_HOMING, desc->kind == TXS_FIELD_HOME);
    txs_use(setup, TXS_EDDIES, desc->kind == TXS_FIELD_TURBULENCE);
    if (!desc->weightless || !has_gravity) txs_describe_field(world, desc, &setup->settings);
  }
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  int count = fields_of(world)->count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_FIELDS, "the number of fields"));
  for (int i = 0; i < count; i++) {
    struct field_state field = fields_of(world)->items[i];
    txs_field_desc *desc = &field.desc;
    TXS_ARCHIVE_WORDS(archive, &field.handle, &desc->kind, &desc->only);
    txs_archive_bool(archive, &desc->weightless);
    TXS_ARCHIVE_DOUBLES(archive, &desc->x, &desc->y, &desc->radius, &desc->strength, &desc->dx,
                        &desc->dy, &desc->eddy);
    if (txs_has_voxels(world)) TXS_ARCHIVE_DOUBLES(archive, &desc->z, &desc->dz);
    if (archive->mode != TXS_READING) continue;
    TXS_TRY(txs_field_add(world, desc, NULL));
    fields_of(world)->items[i] = field;
  }
  return TXS_OK;
}

const txs_part txs_fields_part = {sizeof(field_list), .describe = describe,
                                  .archive = archive_state};
