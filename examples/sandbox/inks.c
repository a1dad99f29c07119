// What the tools draw with: the world's materials, walls, drains and the eraser.
#include "flood.h"
#include "state.h"
#include "stroke.h"

#include <stdlib.h>
#include <string.h>

struct ink_info ink_describe(const txs_world *world, int ink) {
  static const struct ink_info others[] = {
      {"eraser", "Removes particles, walls, emitters and pins. So does the right button.",
       0xF08FA8FF},
      {"wall", "Smooth and unbreakable: nothing crosses it.", 0x7C869CFF},
      {"drain", "Swallows whatever enters it.", 0x7A4FC4FF},
  };
  if (ink < 0) return others[ink - INK_ERASER];
  txs_material_desc material = {0};
  txs_material_get(world, ink, &material);
  struct ink_info info = {.color = material.color | 0xFF};
  memcpy(info.name, material.name, sizeof info.name);
  memcpy(info.hint, material.hint, sizeof info.hint);
  return info;
}

int palette_of(const txs_world *world, int materials[TXS_MAX_MATERIALS]) {
  int count = 0;
  for (int material = 1; material <= txs_material_count(world); material++)
    if (ink_describe(world, material).hint[0]) materials[count++] = material;
  return count;
}

void ink_choose(struct sandbox *sandbox, int ink) {
  bool retyping = sandbox->tool == TOOL_INSPECT && sandbox->inspector.particle.alive && ink > 0;
  bool usable = sandbox->tool < TOOL_EMITTER ||
                ((sandbox->tool == TOOL_EMITTER || makes_body(sandbox->tool)) && ink > 0);
  sandbox->ink = ink;
  if (!usable && !retyping) sandbox->tool = TOOL_BRUSH;
}

// Emitters and pins are only points, so a line gets a little slack to be able to hit one.
static bool touches(const struct sandbox *sandbox, txs_shape shape, vec2 at, double z) {
  double slack = 6 / sandbox->camera.scale;
  if (has_voxels(sandbox->world)) return solid_distance(shape, (vec3){at.x, at.y, z}) <= slack;
  if (shape.kind == TXS_SHAPE_RECT)
    return rect_holds((rect){shape.x, shape.y, shape.width, shape.height}, at);
  return distance_to_segment(at, (vec2){shape.x, shape.y}, (vec2){shape.x2, shape.y2}) <=
         shape.thickness / 2 + slack;
}

static txs_result erase(struct sandbox *sandbox, txs_shape shape) {
  txs_emitter_desc desc;
  txs_emitter emitter = 0;
  for (int i = 0; (emitter = txs_emitter_at(sandbox->world, i, &desc)); i++)
    if (touches(sandbox, shape, (vec2){desc.x, desc.y}, desc.z) &&
        txs_emitter_remove(sandbox->world, emitter) == TXS_OK)
      i--;
  for (int i = 0; i < sandbox->pins.count; i++) {
    const struct pin *pin = &sandbox->pins.items[i];
    if (touches(sandbox, shape, pin->at, 0) || touches(sandbox, shape, pin->to, 0))
      txs_joint_remove(sandbox->world, pin->id); // it may have gone already
  }
  txs_result result = txs_erase(sandbox->world, &shape, 0);
  return result == TXS_OK ? txs_erase_walls(sandbox->world, &shape) : result;
}

static bool is_grains(const txs_world *world, int ink) {
  txs_material_desc material;
  return ink > 0 && ink <= txs_material_count(world) &&
         txs_material_get(world, ink, &material) == TXS_OK && !material.fixed && !material.fluid;
}

// Grains in rows would heap by the way that gravity points. A liquid rests as tight as the rows.
static txs_packing packing_of(const struct sandbox *sandbox, int ink) {
  bool too_slow =
      sandbox->gesture.tool == TOOL_BRUSH && sandbox->brush > sandbox->space->widest_random_brush;
  return is_grains(sandbox->world, ink) && !too_slow ? TXS_PACKING_RANDOM : TXS_PACKING_REGULAR;
}

static txs_result lay(struct sandbox *sandbox, int ink, txs_shape shape) {
  txs_paint_desc paint = {ink, .gently = true, .plain = true, .packing = packing_of(sandbox, ink)};
  switch (ink) {
  case INK_ERASER: return erase(sandbox, shape);
  case INK_WALL: return txs_add_wall(sandbox->world, &shape);
  case INK_DRAIN: return txs_add_drain(sandbox->world, &shape);
  default: return txs_paint(sandbox->world, &shape, &paint);
  }
}

void ink_apply(struct sandbox *sandbox, int ink, txs_shape shape) {
  fallen_on_edit(&sandbox->fallen);
  succeeded(sandbox, lay(sandbox, ink, shape), "Cannot draw that");
}

// Replaces `found`, which is what the region holds, with the ink.
static txs_result replace(struct sandbox *sandbox, int found, int ink, txs_shape region) {
  txs_world *world = sandbox->world;
  if (found == FLOOD_WALL) {
    txs_result result = txs_erase_walls(world, &region);
    if (result != TXS_OK) return result;
  } else if (found != FLOOD_EMPTY && ink > 0) {
    return txs_convert(world, &region, found, ink);
  } else if (found != FLOOD_EMPTY && ink == INK_ERASER) {
    return txs_erase(world, &region, found);
  }
  return ink == INK_ERASER ? txs_erase_walls(world, &region) : lay(sandbox, ink, region);
}

void ink_flood(struct sandbox *sandbox, int ink, vec2 at) {
  if (!camera_is_in_world(&sandbox->camera, at)) return;
  fallen_on_edit(&sandbox->fallen);
  struct flood_map map;
  txs_picture region = {0};
  int start = 0;
  if (flood_map_read(sandbox->world, &map)) {
    start = (int)at.y * map.width + (int)at.x;
    // A click on loose grains may land in one of their pores.
    int nearby = flood_surroundings(&map, start);
    if (is_grains(sandbox->world, map.contents[nearby])) start = nearby;
    region = flood_region(&map, start % map.width, start / map.width);
  }
  if (region.pixels) {
    int found = map.contents[start];
    if (found != (ink == INK_WALL ? FLOOD_WALL : ink)) {
      edit_begin(sandbox);
      edit_end(sandbox, replace(sandbox, found, ink, txs_stencil(&region, 0, 0)), "Cannot fill");
    }
  } else {
    notice_error(sandbox, "Cannot fill", "out of memory");
  }
  free(region.pixels);
  free(map.contents);
}
