// The materials' looks, as the texture that glsl/draw/coloring.glsl describes.
#include "draw/drawing.h"
#include "sim/setup.h"

#include <math.h>

enum { ENTRIES = TXS_MAX_MATERIALS + 1, WORDS = 4, RADIUS_UNITS = 1024 };

static uint32_t byte_of(double share) { return (uint32_t)lround(share * 255); }

static void describe(double rate, const txs_material_desc *desc, struct txs_sprite sprite,
                     uint32_t entry[WORDS]) {
  uint32_t ticks = desc->lifetime > 0 ? txs_full_counter(rate, desc) : 0;
  entry[0] = desc->color;
  entry[1] =
      byte_of(desc->color_variation) << 24 | byte_of(desc->glow) << 16 | ticks << 8 | desc->look;
  entry[2] = sprite.present;
  entry[3] = (uint32_t)ceil(sprite.radius * RADIUS_UNITS);
}

txs_result txs_palette_refresh(const txs_world *world) {
  txs_gpu *gpu = txs_drawing_gpu(world);
  txs_drawing *drawing = txs_drawing_of(world);
  const txs_materials *all = txs_materials_of(world);
  if (drawing->palette_valid && drawing->palette_version == all->version) return TXS_OK;
  if (!drawing->palette)
    TXS_TRY(gpu->ops->texture_create(gpu, (txs_texture){ENTRIES, 1, WORDS}, &drawing->palette));
  uint32_t entries[ENTRIES][WORDS] = {0};
  drawing->has_bubbles = false;
  for (txs_material material = 1; material <= all->count; material++) {
    describe(world->desc.rate, &all->descs[material], drawing->sprites.of[material],
             entries[material]);
    drawing->has_bubbles |= (entries[material][1] & 0xFF) == TXS_LOOK_BUBBLE;
  }
  gpu->ops->texture_write(gpu, drawing->palette, (txs_area){0, 0, ENTRIES, 1}, entries[0], ENTRIES);
  drawing->palette_valid = true;
  drawing->palette_version = all->version;
  return TXS_OK;
}
