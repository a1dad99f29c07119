#include "draw/drawing.h"
#include "draw/mesh.h"
#include "sim/fixtures.h"

#include <stdlib.h>

static void drop_mesh(txs_gpu *gpu, txs_mesh *mesh) {
  gpu->ops->texture_destroy(gpu, mesh->list);
  *mesh = (txs_mesh){0};
}

static void drop_walls(txs_gpu *gpu, txs_scenery *scenery) {
  drop_mesh(gpu, &scenery->walls);
  drop_mesh(gpu, &scenery->drains);
  gpu->ops->texture_destroy(gpu, scenery->wall_matter);
  scenery->wall_matter = NULL;
}

void txs_scenery_drop(txs_gpu *gpu, txs_scenery *scenery) {
  drop_walls(gpu, scenery);
  for (int i = 0; i < TXS_MAX_COLLIDERS; i++) drop_mesh(gpu, &scenery->colliders[i].mesh);
  txs_cloud_drop(gpu, &scenery->cloud);
}

static txs_result make_mesh(txs_gpu *gpu, const txs_sdf *sdf,
                            txs_result (*add_quads)(const txs_sdf *, txs_bytes *), txs_mesh *mesh) {
  txs_bytes quads = {0};
  txs_result result = sdf->words ? add_quads(sdf, &quads) : TXS_OK;
  size_t count = quads.size / sizeof(txs_quad);
  if (result == TXS_OK && count)
    result = txs_upload_list(gpu, quads.data, 4 * count, 4, &mesh->list);
  if (result == TXS_OK) mesh->quads = (int)count;
  free(quads.data);
  return result;
}

// A wall casts a shadow as a layer of particles would, and glass a fainter one.
static void weigh_walls(const txs_sdf *sdf, const txs_space *space, txs_color color,
                        uint32_t *sheet) {
  enum { FULL = 255, SOLIDS_TO_FILL = 24 };
  uint32_t each = txs_divide_up((int)((color & 0xFF) * (color & 0xFF)), FULL * SOLIDS_TO_FILL);
  const uint32_t *word = sdf->words;
  size_t row = txs_block_area(space).width;
  for (int z = 0; z < sdf->depth; z++) {
    int slice = z / TXS_BLOCK_SIDE;
    uint32_t *first = sheet + slice / space->slices_a_row * row * space->blocks[1] +
                      (size_t)(slice % space->slices_a_row) * space->blocks[0];
    for (int y = 0; y < sdf->height; y++)
      for (int x = 0; x < sdf->width; x++) {
        uint32_t *block = &first[y / TXS_BLOCK_SIDE * row + x / TXS_BLOCK_SIDE];
        if (*word++ & TXS_SOLID_TEXEL) *block = txs_min((int)(*block + each), FULL);
      }
  }
}

static txs_result make_wall_matter(txs_gpu *gpu, const txs_sdf *sdf, const txs_space *space,
                                   txs_scenery *scenery) {
  txs_area area = txs_block_area(space);
  uint32_t *sheet = calloc((size_t)area.width * area.height, sizeof *sheet);
  if (!sheet) return TXS_OUT_OF_MEMORY();
  if (sdf->words) weigh_walls(sdf, space, scenery->wall_color, sheet);
  txs_result result = gpu->ops->texture_create(gpu, (txs_texture){area.width, area.height, 1},
                                               &scenery->wall_matter);
  if (result == TXS_OK) gpu->ops->texture_write(gpu, scenery->wall_matter, area, sheet, area.width);
  free(sheet);
  return result;
}

// Not those that a capture lays over them: it is drawn itself.
static txs_result refresh_walls(const txs_world *world, const txs_space *space,
                                txs_scenery *scenery) {
  txs_gpu *gpu = txs_drawing_gpu(world);
  const txs_walls *walls = txs_walls_of(world);
  if (scenery->wall_matter && scenery->wall_edits == walls->own_edits &&
      scenery->wall_color == txs_wall_color(world))
    return TXS_OK;
  drop_walls(gpu, scenery);
  scenery->wall_edits = walls->own_edits;
  scenery->wall_color = txs_wall_color(world);
  const txs_sdf *sdf = txs_own_walls(world);
  TXS_TRY(make_mesh(gpu, sdf, txs_mesh_surface, &scenery->walls));
  if (walls->has_drains) TXS_TRY(make_mesh(gpu, sdf, txs_mesh_drains, &scenery->drains));
  return make_wall_matter(gpu, sdf, space, scenery);
}

static void add_prop(txs_props *props, txs_prop prop) {
  for (int axis = 0; axis < 3; axis++) prop.offset[axis] -= TXS_MESH_MARGIN;
  if (prop.mesh.quads) props->items[props->count++] = prop;
}

static txs_result add_collider(const txs_world *world, const txs_collider_state *collider,
                               double lag, struct txs_collider_mesh *kept, txs_props *props) {
  txs_gpu *gpu = txs_drawing_gpu(world);
  if (kept->handle != collider->handle) {
    drop_mesh(gpu, &kept->mesh);
    kept->handle = 0;
    TXS_TRY(make_mesh(gpu, &collider->shape, txs_mesh_surface, &kept->mesh));
    kept->handle = collider->handle;
  }
  txs_stance now = txs_pose_at(collider, world->step);
  txs_prop prop = {kept->mesh, collider->desc.color};
  for (int axis = 0; axis < 3; axis++) {
    double place =
        now.place[axis] - lag * ((double)now.place[axis] - collider->previous.place[axis]);
    prop.offset[axis] = (float)((place + txs_box_of(collider).corner[axis]) / TXS_TEXEL);
  }
  add_prop(props, prop);
  return TXS_OK;
}

txs_result txs_scenery_refresh(const txs_world *world, const txs_space *space, txs_props *props) {
  txs_scenery *scenery = &txs_drawing_of(world)->scenery;
  TXS_TRY(refresh_walls(world, space, scenery));
  TXS_EACH_COLLIDER(each, world) {
    struct txs_collider_mesh *kept = &scenery->colliders[each - txs_colliders_of(world)->items];
    if (each->handle && each->desc.color)
      TXS_TRY(add_collider(world, each, space->lag, kept, props));
  }
  add_prop(props, (txs_prop){scenery->drains, .is_drain = true});
  add_prop(props, (txs_prop){scenery->walls, scenery->wall_color, .bulges = true});
  return TXS_OK;
}
