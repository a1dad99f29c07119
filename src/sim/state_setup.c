// The state apart from particles: settings, materials, walls, emitters, fields, colliders, hook.
#include "sim/state.h"

#include <stdlib.h>

_Static_assert(sizeof(txs_edges) == 4 && sizeof(int) == 4, "ints and enums are stored as words");

txs_result txs_archive_count(txs_archive *archive, int *count, int most, const char *what) {
  txs_archive_words(archive, count, 1);
  return *count >= 0 && *count <= most && !archive->cut ? TXS_OK : TXS_DAMAGED(what);
}

void txs_archive_desc(txs_archive *archive, txs_world_desc *desc) {
  txs_archive_words(archive, &desc->width, 1);
  txs_archive_words(archive, &desc->height, 1);
  txs_archive_words(archive, &desc->seed, 1);
  txs_archive_words(archive, &desc->edges, 1);
  txs_archive_bool(archive, &desc->no_collisions);
  if (archive->mode != TXS_HASHING) txs_archive_words(archive, &desc->wall_color, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc->gravity_x, &desc->gravity_y, &desc->rate,
                      &desc->impact_speed);
}

static void archive_material(txs_archive *archive, txs_material_desc *desc) {
  TXS_ARCHIVE_DOUBLES(archive, &desc->mass, &desc->size, &desc->friction, &desc->bounce,
                      &desc->buoyancy, &desc->cohesion, &desc->drag, &desc->agitation,
                      &desc->lifetime, &desc->simmer, &desc->simmer_after, &desc->recoil,
                      &desc->cooldown);
  txs_archive_bool(archive, &desc->fixed);
  txs_archive_bool(archive, &desc->fluid);
  txs_archive_words(archive, &desc->health, 1);
  if (archive->mode == TXS_HASHING) return;
  txs_archive_name(archive, desc->name, sizeof desc->name);
  txs_archive_name(archive, desc->hint, sizeof desc->hint);
  txs_archive_words(archive, &desc->color, 1);
  txs_archive_words(archive, &desc->look, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc->color_variation, &desc->glow);
}

static txs_result archive_materials(txs_archive *archive, txs_world *world) {
  int count = world->materials.count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_MATERIALS, "the number of materials"));
  for (txs_material material = 1; material <= count; material++) {
    txs_material_desc desc = world->materials.descs[material];
    archive_material(archive, &desc);
    if (archive->mode == TXS_READING) TXS_TRY(txs_material_define(world, &desc, NULL));
  }
  if (world->materials.count != count) return TXS_DAMAGED("a material's name");
  for (txs_action action = TXS_ACTION_FIRST_USER;
       action <= TXS_ACTION_LAST_USER && archive->mode != TXS_HASHING; action++)
    txs_archive_name(archive, world->materials.action_names[action], TXS_NAME_SIZE);
  return TXS_OK;
}

static txs_result archive_reactions(txs_archive *archive, txs_world *world) {
  bool reading = archive->mode == TXS_READING;
  int count = (int)world->materials.reaction_count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_TABLE_WIDTH * TXS_MAX_MATERIALS,
                            "the number of reactions"));
  for (int i = 0; i < count; i++) {
    txs_reaction_desc desc = reading ? (txs_reaction_desc){0} : world->materials.reactions[i];
    int *words[] = {&desc.material, &desc.touching, &desc.into, &desc.action, &desc.damage};
    for (size_t word = 0; word < sizeof words / sizeof *words; word++)
      txs_archive_words(archive, words[word], 1);
    TXS_ARCHIVE_DOUBLES(archive, &desc.kick, &desc.per_second, &desc.chance);
    if (reading) TXS_TRY(txs_reaction_define(world, &desc));
  }
  return TXS_OK;
}

static txs_result archive_emitters(txs_archive *archive, txs_world *world) {
  int count = world->emitters.count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_EMITTERS, "the number of emitters"));
  for (int i = 0; i < count; i++) {
    struct txs_emitter_state emitter = world->emitters.items[i];
    txs_emitter_desc *desc = &emitter.desc;
    txs_archive_words(archive, &emitter.handle, 1);
    txs_archive_words(archive, &emitter.births, 1);
    txs_archive_words(archive, &desc->material, 1);
    txs_archive_words(archive, &desc->color, 1);
    TXS_ARCHIVE_DOUBLES(archive, &desc->x, &desc->y, &desc->width, &desc->per_second, &desc->vx,
                        &desc->vy, &desc->spread, &emitter.owed);
    if (archive->mode != TXS_READING) continue;
    TXS_TRY(txs_check_range("an emitter's progress", emitter.owed, 0, 1));
    TXS_TRY(txs_emitter_add(world, desc, NULL));
    emitter.desc = world->emitters.items[i].desc;
    world->emitters.items[i] = emitter;
  }
  return TXS_OK;
}

static txs_result archive_fields(txs_archive *archive, txs_world *world) {
  int count = world->fields.count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_FIELDS, "the number of fields"));
  for (int i = 0; i < count; i++) {
    struct txs_field_state field = world->fields.items[i];
    txs_field_desc *desc = &field.desc;
    txs_archive_words(archive, &field.handle, 1);
    txs_archive_words(archive, &desc->kind, 1);
    txs_archive_words(archive, &desc->only, 1);
    txs_archive_bool(archive, &desc->weightless);
    TXS_ARCHIVE_DOUBLES(archive, &desc->x, &desc->y, &desc->radius, &desc->strength, &desc->dx,
                        &desc->dy, &desc->eddy);
    if (archive->mode != TXS_READING) continue;
    TXS_TRY(txs_field_add(world, desc, NULL));
    world->fields.items[i] = field;
  }
  return TXS_OK;
}

static txs_result archive_lattice(txs_archive *archive, txs_lattice *lattice) {
  TXS_TRY(txs_lattice_allocate(lattice));
  txs_archive_runs(archive, lattice->words, (size_t)lattice->width * lattice->height);
  return archive->cut ? TXS_DAMAGED("a distance field") : TXS_OK;
}

static txs_result archive_collider(txs_archive *archive, txs_collider_state *collider) {
  const int most_side = TXS_MAX_COLLIDER_SIDE + 2 * TXS_COLLIDER_MARGIN + 1;
  const int most_reach = (TXS_MAX_WORLD_SIDE + 2 * TXS_MAX_COLLIDER_SIDE) * TXS_TEXEL;
  txs_archive_words(archive, &collider->handle, 1);
  if (!collider->handle) return TXS_OK;
  int32_t *pairs[] = {collider->corner, collider->position, collider->target};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
    txs_archive_words(archive, pairs[i], 2);
    for (int axis = 0; axis < 2; axis++)
      TXS_TRY(txs_check_range("a collider's position", pairs[i][axis], -most_reach, most_reach));
  }
  TXS_TRY(txs_archive_count(archive, &collider->steps_left, INT32_MAX, "a collider's glide"));
  TXS_TRY(txs_archive_count(archive, &collider->shape.width, most_side, "a collider's width"));
  TXS_TRY(txs_archive_count(archive, &collider->shape.height, most_side, "a collider's height"));
  if (collider->shape.width < 1 || collider->shape.height < 1) return TXS_DAMAGED("a collider");
  return archive_lattice(archive, &collider->shape);
}

static txs_result archive_colliders(txs_archive *archive, txs_world *world) {
  int count = world->colliders.count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_COLLIDERS, "the number of colliders"));
  world->colliders.count = count;
  for (int i = 0; i < count; i++) TXS_TRY(archive_collider(archive, &world->colliders.items[i]));
  if (archive->mode != TXS_READING || count == 0) return TXS_OK;
  for (int i = 0; i < count; i++) world->colliders.items[i].weighed_from = world->step;
  return TXS_ON_GPU(world, txs_upload_colliders(world));
}

static txs_result archive_walls(txs_archive *archive, txs_world *world) {
  txs_lattice *walls = txs_editable_walls(world);
  bool any = !txs_lattice_is_blank(walls);
  txs_archive_bool(archive, &any);
  if (any) TXS_TRY(archive_lattice(archive, walls));
  if (archive->mode != TXS_READING || !any) return TXS_OK;
  for (size_t i = 0; i < (size_t)walls->width * walls->height; i++)
    world->has_drains |= (walls->words[i] & TXS_DRAIN_TEXEL) != 0;
  return TXS_ON_GPU(world, txs_upload_walls(world, (txs_area){0}));
}

static txs_result archive_hook(txs_archive *archive, txs_world *world) {
  char *name = world->hook.name, *source = world->hook.source;
  txs_archive_words(archive, world->hook.values, TXS_HOOK_VALUES);
  txs_result result = txs_archive_text(archive, &source);
  if (result == TXS_OK && archive->mode != TXS_HASHING) result = txs_archive_text(archive, &name);
  if (archive->mode != TXS_READING) return result;
  if (result == TXS_OK && source) result = txs_set_hook(world, name, source);
  free(name);
  free(source);
  return result;
}

static txs_result archive_guide_costs(txs_archive *archive, txs_world *world) {
  txs_area area = txs_guide_area(world);
  txs_texture *texture = world->textures[TXS_GUIDE];
  uint32_t *costs = NULL;
  TXS_TRY(txs_read_rows(world, TXS_GUIDE, area.height, &costs));
  for (int y = 0; y < area.height; y++)
    txs_archive_words(archive, costs + (size_t)y * texture->width, area.width);
  if (archive->mode == TXS_READING)
    world->gpu->ops->texture_write(world->gpu, texture, area, costs, texture->width);
  free(costs);
  return TXS_OK;
}

static txs_result archive_guide(txs_archive *archive, txs_world *world) {
  txs_guide_desc desc = world->guide;
  txs_archive_words(archive, &desc.spacing, 1);
  if (desc.spacing == 0) return TXS_OK;
  txs_archive_words(archive, &desc.every, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc.x, &desc.y);
  txs_archive_words(archive, desc.tolls, sizeof desc.tolls / sizeof(uint32_t));
  if (archive->mode == TXS_READING) TXS_TRY(txs_set_guide(world, &desc));
  return TXS_ON_GPU(world, archive_guide_costs(archive, world));
}

txs_result txs_archive_setup(txs_archive *archive, txs_world *world) {
  txs_archive_u64(archive, &world->step);
  TXS_TRY(archive_materials(archive, world));
  TXS_TRY(archive_reactions(archive, world));
  TXS_TRY(archive_emitters(archive, world));
  TXS_TRY(archive_fields(archive, world));
  TXS_TRY(archive_colliders(archive, world));
  txs_archive_words(archive, &world->last_handle, 1);
  TXS_TRY(archive_walls(archive, world));
  TXS_TRY(archive_guide(archive, world));
  TXS_TRY(txs_archive_pictures(archive, world));
  TXS_TRY(txs_archive_play(archive, world));
  return archive_hook(archive, world);
}
