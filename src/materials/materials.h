// A world's materials, reactions and action names.
#ifndef TXS_MATERIALS_MATERIALS_H
#define TXS_MATERIALS_MATERIALS_H

#include "texelsand.h"

enum { TXS_TABLE_WIDTH = 256, TXS_TABLE_HEIGHT = 257, TXS_ACTION_COUNT = 64 };

// What the materials that can occur ask of the shaders.
typedef struct txs_survey {
  int largest_class;
  bool mixed, reacts, sinks, agitates, flows, lively;
} txs_survey;

typedef struct txs_materials {
  txs_material_desc descs[TXS_MAX_MATERIALS + 1]; // from 1
  int count;
  txs_reaction_desc *reactions; // one-sided: `other_into` has become a reaction of its own
  size_t reaction_count, reaction_capacity;
  char action_names[TXS_ACTION_COUNT][TXS_NAME_SIZE];
  uint32_t version; // of all the above
  bool table_stale;

  bool placed[TXS_MAX_MATERIALS + 1];
  int largest_placed_class;
  txs_survey survey;
  bool survey_fresh;
} txs_materials;

// materials.c
txs_result txs_check_material(const txs_world *world, txs_material material);
// As above, but 0 passes.
txs_result txs_check_only(const txs_world *world, txs_material only);
txs_result txs_check_size(double size);
// The size class of a particle of this material and size, where a size of 0 is the material's.
int txs_size_class(const txs_material_desc *material, double size);

// Whether it simmers or recoils.
static inline bool txs_is_lively(const txs_material_desc *material) {
  return material->simmer > 0 || material->recoil > 0;
}

// survey.c
// Notes that such a particle may be in the world from now on.
void txs_note_placed(txs_world *world, txs_material material, int size_class);
txs_survey txs_survey_materials(txs_world *world);

// material_table.c
bool txs_sinks_through(const txs_material_desc *heavy, const txs_material_desc *light);
// On the GPU.
void txs_upload_material_table(txs_world *world);

#endif
