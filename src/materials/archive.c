#include "materials/materials.h"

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
  TXS_ARCHIVE_WORDS(archive, &desc->color, &desc->look);
  TXS_ARCHIVE_DOUBLES(archive, &desc->color_variation, &desc->glow);
}

static txs_result archive_reactions(txs_materials *all, txs_archive *archive) {
  bool reading = archive->mode == TXS_READING;
  int count = (int)all->reaction_count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_TABLE_WIDTH * TXS_MAX_MATERIALS,
                            "the number of reactions"));
  for (int i = 0; i < count; i++) {
    txs_reaction_desc desc = reading ? (txs_reaction_desc){0} : all->reactions[i];
    TXS_ARCHIVE_WORDS(archive, &desc.material, &desc.touching, &desc.into, &desc.action,
                      &desc.damage);
    TXS_ARCHIVE_DOUBLES(archive, &desc.kick, &desc.per_second, &desc.chance);
    if (reading) TXS_TRY(txs_add_reaction(all, &desc));
  }
  return TXS_OK;
}

txs_result txs_archive_materials(txs_materials *all, txs_archive *archive) {
  int count = all->count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_MATERIALS, "the number of materials"));
  for (txs_material material = 1; material <= count; material++) {
    txs_material_desc desc = all->descs[material];
    archive_material(archive, &desc);
    if (archive->mode == TXS_READING) TXS_TRY(txs_add_material(all, &desc));
  }
  if (all->count != count) return TXS_DAMAGED("a material's name");
  for (txs_action action = TXS_ACTION_FIRST_USER;
       action <= TXS_ACTION_LAST_USER && archive->mode != TXS_HASHING; action++)
    txs_archive_name(archive, all->action_names[action], TXS_NAME_SIZE);
  return archive_reactions(all, archive);
}

int txs_count_stated_viscosities(const txs_materials *all) {
  int count = 0;
  for (txs_material material = 1; material <= all->count; material++)
    count += all->descs[material].viscosity > 0;
  return count;
}

static txs_result read_viscosities(txs_materials *all, txs_archive *archive, int count) {
  for (txs_material previous = 0, material = 0; count-- > 0; previous = material) {
    TXS_TRY(txs_archive_count(archive, &material, all->count, "a viscosity's material"));
    if (material <= previous) return TXS_DAMAGED("a viscosity's material");
    txs_material_desc desc = all->descs[material];
    TXS_ARCHIVE_DOUBLES(archive, &desc.viscosity);
    if (desc.viscosity == 0) return TXS_DAMAGED("a viscosity");
    TXS_TRY(txs_add_material(all, &desc));
  }
  return TXS_OK;
}

txs_result txs_archive_viscosities(txs_materials *all, txs_archive *archive) {
  int count = txs_count_stated_viscosities(all);
  TXS_TRY(txs_archive_count(archive, &count, all->count, "the number of viscosities"));
  if (archive->mode == TXS_READING) return read_viscosities(all, archive, count);
  for (txs_material material = 1; material <= all->count; material++) {
    if (all->descs[material].viscosity == 0) continue;
    txs_archive_words(archive, &material, 1);
    TXS_ARCHIVE_DOUBLES(archive, &all->descs[material].viscosity);
  }
  return TXS_OK;
}

bool txs_states_strength_or_blast(const txs_materials *all) {
  for (txs_material material = 1; material <= all->count; material++)
    if (all->descs[material].strength > 0) return true;
  const txs_reaction_desc *blasts[TXS_MAX_BLASTS];
  return txs_list_blasts(all, blasts) > 0;
}

// One for each material, and two for each reaction, which must have been read.
txs_result txs_archive_strengths(txs_materials *all, txs_archive *archive) {
  for (txs_material material = 1; material <= all->count; material++) {
    txs_material_desc desc = all->descs[material];
    TXS_ARCHIVE_DOUBLES(archive, &desc.strength);
    if (archive->mode == TXS_READING) TXS_TRY(txs_add_material(all, &desc));
  }
  for (size_t i = 0; i < all->reaction_count; i++) {
    txs_reaction_desc desc = all->reactions[i];
    TXS_ARCHIVE_DOUBLES(archive, &desc.blast, &desc.blast_radius);
    if (archive->mode == TXS_READING) TXS_TRY(txs_add_reaction(all, &desc));
  }
  return TXS_OK;
}
