// A world's textures, each made when it is first needed.
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

enum { TEXELS_A_READ = 1 << 18 }; // a large world is read in bands, to bound the driver's memory

static int words_of(txs_texture_name name) {
  switch (name) {
  case TXS_WALLS:
  case TXS_COLLIDER_SHAPES:
  case TXS_QUIET_TILES:
  case TXS_SPARE_QUIET_TILES:
  case TXS_GUIDE:
  case TXS_SPARE_GUIDE:
  case TXS_TRACKER:
  case TXS_SPARE_TRACKER: return 1;
  default: return 4;
  }
}

void txs_drop_texture(txs_world *world, txs_texture_name name) {
  world->gpu->ops->texture_destroy(world->gpu, world->textures[name]);
  world->textures[name] = NULL;
}

txs_result txs_need_texture(txs_world *world, txs_texture_name name, int width, int height) {
  const txs_texture *old = world->textures[name];
  if (old && old->width >= width && old->height >= height) return TXS_OK;
  if (txs_max(width, height) > world->gpu->max_texture_side)
    return TXS_FAIL(TXS_ERROR_LIMIT, "this needs a %d x %d texture, but the device's limit is %d",
                    width, height, world->gpu->max_texture_side);
  txs_texture *made, shape = {width, height, words_of(name)};
  TXS_TRY(world->gpu->ops->texture_create(world->gpu, shape, &made));
  txs_drop_texture(world, name);
  world->textures[name] = made;
  return TXS_OK;
}

txs_result txs_need_slot_texture(txs_world *world, txs_texture_name name) {
  return txs_need_texture(world, name, 1 << world->ids.shift, world->ids.rows);
}

txs_area txs_list_area(size_t texels) {
  if (texels < TXS_LIST_WIDTH) return (txs_area){0, 0, txs_max((int)texels, 1), 1};
  return (txs_area){0, 0, TXS_LIST_WIDTH, (int)((texels + TXS_LIST_WIDTH - 1) / TXS_LIST_WIDTH)};
}

txs_result txs_need_list(txs_world *world, txs_texture_name name, size_t texels) {
  return txs_need_texture(world, name, TXS_LIST_WIDTH, txs_list_area(texels).height);
}

void txs_swap_textures(txs_world *world, txs_texture_name a, txs_texture_name b) {
  txs_texture *first = world->textures[a];
  world->textures[a] = world->textures[b];
  world->textures[b] = first;
}

txs_result txs_write_list(txs_world *world, txs_texture_name name, const void *words,
                          size_t texels) {
  TXS_TRY(txs_need_list(world, name, texels));
  int rows = (int)(texels / TXS_LIST_WIDTH), rest = (int)(texels % TXS_LIST_WIDTH);
  const txs_area parts[2] = {{0, 0, TXS_LIST_WIDTH, rows}, {0, rows, rest, 1}};
  for (int i = 0; i < 2; i++) {
    size_t first = (size_t)parts[i].y * TXS_LIST_WIDTH * words_of(name);
    if (parts[i].width && parts[i].height)
      world->gpu->ops->texture_write(world->gpu, world->textures[name], parts[i],
                                     (const uint32_t *)words + first, parts[i].width);
  }
  return TXS_OK;
}

static txs_result read_bands(txs_gpu *gpu, txs_texture *texture, int rows, uint32_t *words) {
  int band = txs_divide_up(TEXELS_A_READ, texture->width);
  for (int y = 0; y < rows; y += band) {
    txs_area area = {0, y, texture->width, txs_min(band, rows - y)};
    txs_readback *readback;
    TXS_TRY(gpu->ops->read_begin(gpu, texture, area, &readback));
    txs_result result = gpu->ops->read_copy(gpu, readback, 0, (size_t)area.width * area.height,
                                            words + (size_t)y * area.width * texture->words);
    gpu->ops->read_end(gpu, readback);
    TXS_TRY(result);
  }
  return TXS_OK;
}

txs_result txs_read_rows(txs_world *world, txs_texture_name name, int rows, void *words) {
  txs_texture *texture = world->textures[name];
  uint32_t *read = NULL;
  txs_result result = TXS_OK;
  if (texture) {
    read = malloc(((size_t)texture->width * rows * texture->words + 1) * sizeof *read);
    result = read ? read_bands(world->gpu, texture, rows, read) : TXS_OUT_OF_MEMORY();
  }
  if (result != TXS_OK) {
    free(read);
    read = NULL;
  }
  memcpy(words, &read, sizeof read);
  return result;
}

uint64_t txs_gpu_bytes(const txs_world *world) {
  uint64_t bytes = 0;
  for (int name = 0; name < TXS_TEXTURE_COUNT; name++) {
    const txs_texture *texture = world->textures[name];
    if (texture) bytes += (uint64_t)texture->width * texture->height * texture->words * 4;
  }
  return bytes;
}
