// A world's insides, and what the core's files offer one another.
#ifndef TXS_SIM_WORLD_H
#define TXS_SIM_WORLD_H

#include "base/error.h"
#include "draw/view.h"
#include "effects/mosaic.h"
#include "effects/pointer.h"
#include "effects/shocks.h"
#include "materials/materials.h"
#include "query/queries.h"
#include "sim/cell.h"
#include "sim/commands.h"
#include "sim/events.h"
#include "sim/handles.h"
#include "sim/ids.h"
#include "sim/mirrors.h"
#include "sim/passes.h"

struct txs_device {
  txs_gpu *gpu;    // GL
  txs_gpu *webgpu; // null until it is asked for
  txs_device_desc desc;
};

// Up to TXS_NAMED_INPUTS, these are the bindings of glsl/entry/buffers.glsl.
typedef enum txs_texture_name {
  TXS_CELLS,
  TXS_CLAIMED,
  TXS_MATERIAL_TABLE,
  TXS_WALLS,
  TXS_COLLIDER_SHAPES,
  TXS_TRACKER,
  TXS_DATA,
  TXS_USER,
  TXS_ACTIONS,
  TXS_RAISED,
  TXS_QUIET_TILES,
  TXS_GUIDE,
  TXS_NAMED_INPUTS,
  // The other halves of ping-pongs:
  TXS_SPARE_TRACKER = TXS_NAMED_INPUTS,
  TXS_SPARE_DATA,
  TXS_SPARE_USER,
  TXS_SPARE_ACTIONS,
  TXS_SPARE_QUIET_TILES,
  TXS_SPARE_GUIDE,
  TXS_SPARE_MOMENTA,
  TXS_MOMENTA,
  TXS_LOG,
  TXS_RUN_COUNTS,
  TXS_ROW_TOTALS,
  TXS_COLUMN_TOTALS,
  // Scratch:
  TXS_ROSTER,
  TXS_LIST,
  TXS_RESULTS,
  TXS_STRIP_COUNTS,
  TXS_TEXTURE_COUNT
} txs_texture_name;

enum { TXS_SETTINGS, TXS_EVENT_COUNTER, TXS_GROUP_COUNTS, TXS_BUFFER_COUNT };

typedef struct txs_hook {
  char *name, *source, *code; // `code` is the source with its comments blanked
  bool has_force, has_contact, has_action;
  int32_t values[TXS_HOOK_VALUES];
} txs_hook;

// Whether its code has this name. False if there is no hook.
bool txs_hook_mentions(const txs_hook *hook, const char *word);

struct txs_world {
  txs_device *device;
  txs_gpu *gpu;
  txs_world_desc desc;
  uint64_t step;
  uint32_t last_handle;

  txs_materials materials;
  txs_ids ids;
  txs_lattice walls, own_walls; // see txs_editable_walls
  txs_emitters emitters;
  txs_fields fields;
  txs_colliders colliders;
  txs_hook hook;
  txs_guide_desc guide; // its spacing is 0 if there is none
  txs_mosaic portrait, backdrop;
  txs_shocks shocks;
  txs_pointer pointer;
  txs_chime_desc chime; // its per_second is 0 if there is none
  uint64_t next_ring;   // the first step at which the chime may play again; not saved

  txs_orders orders;
  txs_events events;
  txs_queries queries;
  txs_programs programs;
  txs_drawing *drawing;
  txs_mirrors mirrors;
  void (*on_pass)(const char *name, void *user);
  void *on_pass_user;

  txs_texture *textures[TXS_TEXTURE_COUNT];
  txs_buffer *buffers[TXS_BUFFER_COUNT];
  bool settings_stale, tracker_stale;
  bool disturbed; // something changed that could wake any tile
  // Each of these, once true, stays true.
  bool has_drains, wants_tracking, wants_actions, wants_everything;
};

// Evaluates `call` with the world's GPU ready for use.
#define TXS_ON_GPU(world, call)                                                                    \
  ((world)->gpu->ops->enter((world)->gpu), (world)->gpu->ops->leave((world)->gpu, (call)))

// device.c
txs_result txs_choose_backend(const txs_device *device, txs_backend *backend);
// For a back end that the device supports.
txs_gpu *txs_gpu_for(const txs_device *device, txs_backend backend);

// sight.c
void txs_release_sight(txs_world *world);

// world.c
// On the GPU. The caller destroys both, even after a failure.
txs_result txs_make_buffers(txs_gpu *gpu, txs_buffer *buffers[TXS_BUFFER_COUNT]);
bool txs_is_inside(const txs_world *world, double x, double y);
bool txs_has_open_edges(const txs_world *world);
txs_result txs_check_point(const txs_world *world, double x, double y);
txs_result txs_check_velocity(double vx, double vy);
// Packs a velocity. Sets `clamped` if it was above the top speed.
uint32_t txs_pack_velocity(const txs_world *world, double vx, double vy, bool *clamped);
void txs_warn_of_speed(const txs_world *world);
// From texels/s^2, within +-limit.
int txs_force_from(const txs_world *world, double acceleration, int limit);
// The world in sleeping tiles.
txs_area txs_tile_area(const txs_world *world);
uint32_t txs_random_seed(const txs_world *world, uint32_t who);

// textures.c; all on the GPU
// Makes a texture, or replaces it with an empty one if it is too small.
txs_result txs_need_texture(txs_world *world, txs_texture_name name, int width, int height);
txs_result txs_need_slot_texture(txs_world *world, txs_texture_name name);
txs_result txs_need_list(txs_world *world, txs_texture_name name, size_t texels);
void txs_drop_texture(txs_world *world, txs_texture_name name);
void txs_swap_textures(txs_world *world, txs_texture_name a, txs_texture_name b);
txs_area txs_list_area(size_t texels);
txs_result txs_write_list(txs_world *world, txs_texture_name name, const void *words,
                          size_t texels);
// Reads whole rows from the top into malloc'd memory. Waits. A texture not yet made gives null.
txs_result txs_read_rows(txs_world *world, txs_texture_name name, int rows, void *words);
uint64_t txs_gpu_bytes(const txs_world *world);

// settings.c; on the GPU
// Uploads the settings and the material table, if they have changed.
void txs_update_settings(txs_world *world);

// guide.c
txs_area txs_guide_area(const txs_world *world);
// On the GPU.
txs_result txs_spread_once(txs_world *world);

// step.c; on the GPU
// Brings the tracking buffer up to date, and keeps it so from now on.
txs_result txs_need_tracker(txs_world *world);

// regions.c
typedef txs_result (*txs_texel_action)(txs_world *world, int x, int y, void *context);
// Acts on each of the world's texels whose centre is in the shape.
txs_result txs_each_texel(txs_world *world, const txs_shape *shape, txs_texel_action act,
                          void *context);
// On the GPU.
txs_result txs_upload_walls(txs_world *world, txs_area area);
// Makes the walls' lattice and texture, so that no later upload needs memory.
txs_result txs_need_walls(txs_world *world);

#endif
