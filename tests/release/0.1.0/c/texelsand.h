/* Texelsand: a cellular particle engine on the GPU.
 *
 * Units     Texels and seconds. The origin is the top-left corner and y grows downward.
 * Defaults  Zero a desc struct, then set what you need: zero means the default. Leave `reserved`
 *           zero; it is checked, and later versions take their new fields from it.
 * Errors    A call that fails returns a txs_result other than TXS_OK and changes nothing,
 *           but see TXS_ERROR_MEMORY. txs_error_message() says why. The library never prints,
 *           exits or aborts.
 * Time      A command takes effect before the next step, txs_step_count(), in the order given.
 * Waiting   A call waits for the GPU only where its comment says so.
 * Memory    What you pass in is copied. What comes back by pointer is the library's, unless noted.
 * Paths     UTF-8, on Windows too.
 * Threads   Use a device and its worlds from one thread at a time.
 */
#ifndef TEXELSAND_H
#define TEXELSAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(_WIN32) && defined(TXS_BUILDING_DLL)
#define TXS_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TXS_API __attribute__((visibility("default")))
#else
#define TXS_API
#endif

/* ---- Limits ------------------------------------------------------------------------------ */

#define TXS_MAX_WORLD_SIDE 8192
#define TXS_MAX_MATERIALS 255 /* the built-in ones count */
#define TXS_MAX_EMITTERS 256
#define TXS_MAX_FIELDS 16
#define TXS_MAX_COLLIDERS 32
#define TXS_MAX_SHOCKS 64 /* waiting or spreading */
#define TXS_MAX_PICTURE_PIXELS 64000000
#define TXS_MAX_ID 0xFFFFFFFEU
#define TXS_NAME_SIZE 64                  /* bytes of UTF-8, with the closing zero */
#define TXS_TOP_SPEED (32000.0 / 65536.0) /* texels a step, on each axis */
#define TXS_DEFAULT_SIZE (4.0 / 3.0)      /* sizes are diameters, in thirds of a texel up to 6 */
#define TXS_MAX_SIZE 6.0

/* ---- Errors ------------------------------------------------------------------------------ */

typedef enum txs_result {
  TXS_OK = 0,
  TXS_NOT_READY = 1,         /* the answer is still on the GPU; ask again */
  TXS_ERROR_ARGUMENT = 2,    /* a null pointer, NaN, a value out of range, a point outside */
  TXS_ERROR_HANDLE = 3,      /* no such material, emitter, field, collider, query or particle */
  TXS_ERROR_LIMIT = 4,       /* past a stated limit */
  TXS_ERROR_FULL = 5,        /* no free texel or ID */
  TXS_ERROR_INPUT = 6,       /* a file is missing, damaged or wrong */
  TXS_ERROR_OUTPUT = 7,      /* a file could not be written */
  TXS_ERROR_SHADER = 8,      /* GLSL did not compile */
  TXS_ERROR_UNAVAILABLE = 9, /* the device lacks this path */
  /* On the host or the GPU. The world stays sound, but a call that places particles, or that
   * changes or removes a whole area of them, may have reached only some, and used up IDs: the
   * spawn calls, txs_paint, txs_populate, txs_erase, txs_convert, txs_push, txs_point,
   * txs_add_wall, txs_set_portrait, txs_set_backdrop, txs_set_collisions and txs_material_define.
   * txs_step may have taken fewer steps, the last without all its births, and a shock may push
   * twice. If the message says "while running the world", the driver dropped work that it had
   * accepted: treat that as TXS_ERROR_DEVICE. */
  TXS_ERROR_MEMORY = 10,
  TXS_ERROR_DEVICE = 11, /* the driver failed; load the world again from a snapshot */
} txs_result;

/* Why this thread's latest failed call failed. Valid until its next failure. */
TXS_API const char *txs_error_message(void);
TXS_API const char *txs_version(void);

/* ---- Devices ----------------------------------------------------------------------------- */

typedef struct txs_device txs_device;

typedef enum txs_api { TXS_API_AUTO, TXS_API_GL, TXS_API_GLES } txs_api;

/* How a world is stepped. Every back end gives the same bits. */
typedef enum txs_backend {
  TXS_BACKEND_AUTO, /* the faster one that the device has */
  TXS_BACKEND_FRAGMENT,
  TXS_BACKEND_COMPUTE,
  TXS_BACKEND_WEBGPU,
} txs_backend;

typedef struct txs_device_desc {
  /* To use your own context (GL 3.3 or ES 3.0, or later), give its loader, such as
   * SDL_GL_GetProcAddress, and keep it current during every call. Calls leave its state as they
   * found it. On WebGL, they restore only part of it (docs/web-module.md). With no loader, the
   * library makes a headless context through EGL, or on Windows WGL. */
  void *(*get_proc_address)(const char *name);
  txs_api api; /* for a headless context; default: GL, failing that GL ES */
  /* Told about input that was adjusted rather than refused, such as a speed above the top. */
  void (*on_warning)(const char *message, void *user);
  void *user;
  uint64_t reserved[8];
} txs_device_desc;

typedef struct txs_device_info {
  const char *name;    /* the driver's name for the GPU */
  const char *version; /* the driver's version line */
  txs_api api;
  bool software; /* the "GPU" is the CPU, as with llvmpipe */
  int max_world_side;
  txs_backend fastest; /* what TXS_BACKEND_AUTO picks */
  /* The GPU that WebGPU uses. Null until txs_device_supports or a world has opened it. */
  const char *webgpu_adapter;
  uint64_t reserved[7];
} txs_device_info;

/* `desc` may be null. Destroy a device after its worlds. */
TXS_API txs_result txs_device_create(const txs_device_desc *desc, txs_device **device);
TXS_API void txs_device_destroy(txs_device *device);
TXS_API txs_result txs_device_get_info(const txs_device *device, txs_device_info *info);
/* TXS_OK, or TXS_ERROR_UNAVAILABLE with the reason as its message. */
TXS_API txs_result txs_device_supports(const txs_device *device, txs_backend backend);
/* "auto", "fragment", "compute" or "webgpu"; null for anything else. */
TXS_API const char *txs_backend_name(txs_backend backend);

/* ---- Pictures and shapes ----------------------------------------------------------------- */

/* A colour is 0xRRGGBBAA, in sRGB. */
typedef uint32_t txs_color;

/* Rows from the top, four bytes a pixel: red, green, blue and straight alpha. */
typedef struct txs_picture {
  int width, height;
  uint8_t *pixels;
} txs_picture;

/* Reads a PNG or JPEG, turned upright. Free it with txs_picture_free. */
TXS_API txs_result txs_picture_load(const char *path, txs_picture *picture);
/* Writes a PNG. As with every file that the library writes, a failure leaves the old file whole. */
TXS_API txs_result txs_picture_save(const txs_picture *picture, const char *path);
TXS_API void txs_picture_free(txs_picture *picture);

typedef enum txs_shape_kind {
  TXS_SHAPE_CIRCLE = 1, /* centre (x, y), radius */
  TXS_SHAPE_RECT,       /* top-left corner (x, y), width, height */
  TXS_SHAPE_LINE,       /* a capsule from (x, y) to (x2, y2), thickness (at least 1) across */
  TXS_SHAPE_PICTURE,    /* top-left corner (x, y), a texel a pixel, where alpha is 128 or more */
} txs_shape_kind;

/* Shapes are clipped to the world. */
typedef struct txs_shape {
  txs_shape_kind kind;
  bool hollow; /* of a circle or rect, only the outline, `thickness` across */
  double x, y, x2, y2, width, height, radius, thickness;
  const txs_picture *picture;
  uint64_t reserved[4];
} txs_shape;

TXS_API txs_shape txs_circle(double x, double y, double radius);
TXS_API txs_shape txs_rect(double x, double y, double width, double height);
TXS_API txs_shape txs_line(double x, double y, double x2, double y2, double thickness);
TXS_API txs_shape txs_stencil(const txs_picture *picture, double x, double y);

/* ---- Worlds ------------------------------------------------------------------------------ */

typedef struct txs_world txs_world;

typedef enum txs_edges {
  TXS_EDGES_SOLID,
  TXS_EDGES_OPEN,      /* what leaves is removed, and counted */
  TXS_EDGES_COLLIDING, /* solid while collisions are on, and open while they are off */
} txs_edges;

typedef struct txs_world_desc {
  int width, height;           /* default 256 x 144 */
  double gravity_x, gravity_y; /* texels/s^2; default none, and 200 downward looks right */
  double rate;                 /* steps a simulated second, 1 to 100,000; default 960 */
  uint32_t seed;
  txs_edges edges;
  txs_backend backend;
  double impact_speed;  /* the least closing speed that is an impact; default rate / 32 texels/s */
  bool bare;            /* start without the built-in materials and reactions */
  bool no_sleep;        /* simulate quiet tiles too; the result is the same */
  bool no_collisions;   /* particles do not push one another, and swap past, still one to a texel */
  txs_color wall_color; /* default: slate grey. A translucent one looks like glass */
  uint64_t reserved[12];
} txs_world_desc;

/* An empty world. `desc` may be null. */
TXS_API txs_result txs_world_create(txs_device *device, const txs_world_desc *desc,
                                    txs_world **world);
TXS_API void txs_world_destroy(txs_world *world);
/* The present settings, with defaults filled in and the back end that is in use. */
TXS_API txs_result txs_world_get_desc(const txs_world *world, txs_world_desc *desc);
TXS_API txs_result txs_set_gravity(txs_world *world, double x, double y);
TXS_API txs_result txs_set_edges(txs_world *world, txs_edges edges);
TXS_API txs_result txs_set_collisions(txs_world *world, bool collisions);
TXS_API txs_result txs_set_wall_color(txs_world *world, txs_color color);
/* See `no_sleep`. */
TXS_API txs_result txs_set_sleep(txs_world *world, bool sleep);
/* Changes the path, with the world intact. To or from WebGPU, it waits and copies the world. */
TXS_API txs_result txs_set_backend(txs_world *world, txs_backend backend);

/* Queues `steps` steps on the GPU. It waits only while a shock loosens a backdrop, if events are
 * watched and the GPU is over 128 steps behind, or, as any placement may, once births have used as
 * many IDs as there are texels. */
TXS_API txs_result txs_step(txs_world *world, int steps);
/* Steps since the world began. */
TXS_API uint64_t txs_step_count(const txs_world *world);
/* Waits until the GPU has done everything asked of it. */
TXS_API txs_result txs_finish(txs_world *world);

/* Shaders are compiled for the features that a world uses, and again when it first uses another. */
typedef enum txs_readiness {
  TXS_READY_FOR_PRESENT,  /* compile and warm up what the next step needs */
  TXS_READY_FOR_ANYTHING, /* also every material, walls, fields, colliders and look-ups */
} txs_readiness;
/* Does now what would otherwise delay a later step. Waits. The world does not change. */
TXS_API txs_result txs_prepare(txs_world *world, txs_readiness readiness);

typedef struct txs_stats {
  uint64_t steps;
  uint64_t particles; /* always created - removed */
  uint64_t moving;    /* with a non-zero velocity */
  uint64_t created, removed;
  uint64_t refused; /* placements with no free texel */
  uint64_t hash;    /* of the whole logical state; equal on every path */
  uint64_t gpu_bytes;
  uint32_t by_material[TXS_MAX_MATERIALS + 1];
  uint64_t reserved[8];
} txs_stats;

/* Waits, and reads the whole world back. For a count each frame, use txs_ask_counts. */
TXS_API txs_result txs_get_stats(txs_world *world, txs_stats *stats);

/* Turns frame times into steps, so that simulated speed does not depend on the frame rate. */
typedef struct txs_clock {
  double speed;     /* simulated seconds a real second; default 1 */
  int max_steps;    /* a frame; time beyond it is dropped. Default: a tenth of a second's worth */
  double remainder; /* out: the part of a step that is still owed, 0 to 1 */
  bool fell_behind; /* out: the latest call dropped time */
  uint64_t reserved[4];
} txs_clock;

/* How many steps to take after `seconds` of real time. 0 for bad arguments. */
TXS_API int txs_clock_advance(txs_clock *clock, const txs_world *world, double seconds);

/* ---- Scenes and snapshots ---------------------------------------------------------------- */

typedef struct txs_load_options {
  txs_backend backend;
  int width, height; /* the world's size, for a picture, or a scene that is built in or magnifies */
  bool override_seed;
  uint32_t seed;
  /* Told the path of each file that is read, so that a program can reload when one changes. */
  void (*on_file)(const char *path, void *user);
  void *user;
  /* Paths of pictures to use in a scene's [portrait] or [backdrop], in place of its own. */
  const char *picture, *mask;
  uint64_t reserved[8];
} txs_load_options;

/* `source` is an .ini scene, a PNG or JPEG, a .txs snapshot or a built-in scene's name. `options`
 * may be null. A fault in a file is TXS_ERROR_INPUT, TXS_ERROR_LIMIT or TXS_ERROR_SHADER, with
 * file, line and cause in the message. */
TXS_API txs_result txs_world_load(txs_device *device, const char *source,
                                  const txs_load_options *options, txs_world **world);
/* The same from bytes. `name` stands in messages, and a scene's paths are relative to it. */
TXS_API txs_result txs_world_load_memory(txs_device *device, const char *name, const void *bytes,
                                         size_t size, const txs_load_options *options,
                                         txs_world **world);
/* The names of the built-in scenes, from index 0; null past the last. */
TXS_API const char *txs_builtin_scene(int index);

/* Writes a snapshot: the whole state, which continues bit for bit on any path. Waits. */
TXS_API txs_result txs_world_save(txs_world *world, const char *path);
/* The same into memory, which the caller frees with txs_free. */
TXS_API txs_result txs_world_save_memory(txs_world *world, void **bytes, size_t *size);
TXS_API void txs_free(void *memory);

/* ---- Materials and reactions ------------------------------------------------------------- */

/* 1 to TXS_MAX_MATERIALS, in order of definition. 0 is none. */
typedef int txs_material;
/* As a reaction's product: the particle dies. */
#define TXS_VANISH (-1)

typedef enum txs_look {
  TXS_LOOK_GRAIN,
  TXS_LOOK_SOLID,
  TXS_LOOK_LIQUID,
  TXS_LOOK_GAS,
  TXS_LOOK_BUBBLE,
} txs_look;

typedef struct txs_material_desc {
  char name[TXS_NAME_SIZE];
  char hint[2 * TXS_NAME_SIZE]; /* a line for a palette; one without is a by-product */
  double mass;                  /* 0.001 to 1000, at the material's own size; default 1 */
  double size;                  /* diameter; default TXS_DEFAULT_SIZE, and 1 if fixed */
  double friction;              /* 0 to 2; sand has 0.6 */
  double bounce;                /* 0 to 1 */
  double buoyancy;  /* the share of gravity that is cancelled, -3 to 5: above 1 it rises */
  double cohesion;  /* 0 to 1: how firmly it clings to other cohesive particles */
  double drag;      /* the share of its speed lost a second, 0 to 1000 */
  double agitation; /* random acceleration, texels/s^2 */
  bool fixed;       /* never moves */
  bool fluid;       /* trades places with its neighbours, so that the denser sinks */
  int health;       /* 0 to 255; used up by a reaction's damage */
  double lifetime;  /* seconds, each particle within a quarter of it. Not together with health */
  txs_color color;
  double color_variation; /* 0 to 1: how much particles differ in shade */
  double glow;            /* 0 to 1 */
  txs_look look;
  /* These use a particle's counter, so they do not go with health or a lifetime. */
  double simmer;       /* texels/s: a kick against gravity, once it has rested for simmer_after */
  double simmer_after; /* seconds; default 0.2 */
  double recoil;       /* texels/s: an impact sends it off this fast, in a random direction */
  double cooldown;     /* seconds after a recoil in which it has no impact; default 0.15 */
  uint64_t reserved[12];
} txs_material_desc;

/* Adds a material, or replaces the one of the same name. If that changes its size, health,
 * lifetime or `fixed`, its particles are made afresh, as by txs_retype. `material` may be null. */
TXS_API txs_result txs_material_define(txs_world *world, const txs_material_desc *desc,
                                       txs_material *material);
TXS_API txs_result txs_material_get(const txs_world *world, txs_material material,
                                    txs_material_desc *desc);
/* By name, in any letter case; 0 if there is none. */
TXS_API txs_material txs_material_find(const txs_world *world, const char *name);
TXS_API int txs_material_count(const txs_world *world);

/* What happened to a particle. It raises at most one action a step: the first of died, the user's
 * own (the highest), ignited, changed, collider and impact; of two alike, the faster. */
typedef int txs_action;
enum {
  TXS_ACTION_NONE = 0,
  TXS_ACTION_IMPACT = 1,   /* met another particle at the world's impact_speed or more */
  TXS_ACTION_COLLIDER = 2, /* the same with a collider, a wall or an edge */
  TXS_ACTION_CHANGED = 3,  /* became another material */
  TXS_ACTION_IGNITED = 4,
  TXS_ACTION_FIRST_USER = 16,
  TXS_ACTION_LAST_USER = 62,
  TXS_ACTION_DIED = 63,
};

/* The action of this name, built in or not; a new name takes the next free user action. */
TXS_API txs_result txs_action_define(txs_world *world, const char *name, txs_action *action);
/* Null if it has no name. */
TXS_API const char *txs_action_name(const txs_world *world, txs_action action);

typedef struct txs_reaction_desc {
  txs_material material; /* what reacts */
  txs_material touching; /* on contact with this; 0: when its lifetime or health runs out */
  txs_material into;     /* what it becomes, or TXS_VANISH; 0: unchanged */
  txs_action action;     /* what it raises; default: changed or died, if either happens */
  double kick;           /* texels/s, in a random direction */
  /* By contact: */
  txs_material other_into; /* what the touched particle becomes at the same moment */
  double per_second;       /* the chance, as times a second of contact; default: at once */
  int damage;              /* taken off its health or its lifetime's 255 or fewer ticks */
  /* On running out: */
  double chance; /* of becoming `into` rather than dying; default 1 */
  uint64_t reserved[8];
} txs_reaction_desc;

/* Adds a reaction. It replaces any with the same `material` and `touching`. */
TXS_API txs_result txs_reaction_define(txs_world *world, const txs_reaction_desc *desc);

/* Sets the world's GLSL hook (docs/hooks.md); null source removes it. `name` is the file that
 * errors cite. After TXS_ERROR_SHADER the world goes on with the hook that it had. */
TXS_API txs_result txs_set_hook(txs_world *world, const char *name, const char *source);
#define TXS_HOOK_VALUES 16
/* Sets hookValue(index), for a hook to read. */
TXS_API txs_result txs_set_hook_value(txs_world *world, int index, int32_t value);

/* The guide is a distance field to a goal, round walls and costly materials. Each round spreads it
 * by one block, on the GPU. A hook reads it with guideDirection() and guideDistance(). */
typedef struct txs_guide_desc {
  double x, y; /* the goal */
  int spacing; /* texels on a block's side, 1 to 16; default 2. Changing it starts afresh */
  int every;   /* steps from one round to the next; default 1 */
  uint8_t tolls[TXS_MAX_MATERIALS + 1]; /* by material: the texels of detour that one is worth */
  uint64_t reserved[4];
} txs_guide_desc;

/* Starts the guide or moves its goal; null stops it. */
TXS_API txs_result txs_set_guide(txs_world *world, const txs_guide_desc *desc);
/* Spreads it by some rounds at once, as when a level begins. */
TXS_API txs_result txs_spread_guide(txs_world *world, int rounds);

/* ---- Particles --------------------------------------------------------------------------- */

/* From 1 upward. An ID is never given out twice, so a dead particle's names nothing. */
typedef uint32_t txs_id;

#define TXS_USER_WORDS 4

typedef struct txs_data {
  txs_color color; /* 0: the material's */
  double home_x, home_y;
  uint32_t user[TXS_USER_WORDS];
  uint64_t reserved[1];
} txs_data;

typedef struct txs_event {
  uint64_t step; /* 1 for the world's first step */
  txs_action action;
  txs_id id;
  uint32_t other;        /* the other particle, or the collider (0: a wall or an edge) */
  txs_material material; /* what the particle was when the step began */
  double x, y;           /* to an eighth of a texel */
  double speed;          /* closing speed, texels/s */
  double size;           /* the particle's, when the step began */
  uint64_t reserved[1];
} txs_event;

typedef struct txs_particle {
  txs_id id;
  bool alive; /* if not, the rest is zero */
  txs_material material;
  int counter; /* health, or ticks left to live */
  double x, y, vx, vy, size;
  txs_data data;
  /* Only `action` is known for what happened before txs_watch was first called. */
  txs_event latest;
  uint64_t reserved[2];
} txs_particle;

typedef struct txs_spawn_desc {
  txs_material material;
  txs_id id; /* default: the next. One given here must be above all given out, or reserved */
  double x, y, vx, vy;
  double size;     /* default: the material's */
  txs_color color; /* default: the material's */
  uint32_t user[TXS_USER_WORDS];
  uint64_t reserved[4];
} txs_spawn_desc;

/* Places a particle exactly, with its home there. Waits; TXS_ERROR_FULL if the texel is taken.
 * `id` may be null. */
TXS_API txs_result txs_spawn(txs_world *world, const txs_spawn_desc *desc, txs_id *id);
/* Places many without waiting. One whose texel is taken counts as refused, and its ID never
 * lives. `ids` may be null. */
TXS_API txs_result txs_spawn_many(txs_world *world, const txs_spawn_desc *descs, size_t count,
                                  txs_id *ids);
/* Sets IDs aside for txs_spawn_desc.id, so that particles placed meanwhile get others. */
TXS_API txs_result txs_reserve_ids(txs_world *world, const txs_id *ids, size_t count);

typedef struct txs_paint_desc {
  txs_material material;
  double vx, vy;
  double size;     /* default: the material's */
  txs_color color; /* default: a picture shape's pixels, otherwise the material's */
  double density;  /* the share of places that get a particle, 0 to 1; default 1 */
  bool gently;     /* a fixed material too skips places where it would overlap a particle */
  bool plain;      /* ignore a picture shape's colours */
  uint64_t reserved[6];
} txs_paint_desc;

/* Fills a shape as tightly as a pile packs, leaving out places where a particle would overlap a
 * wall or another particle. A fixed material fills every free texel. */
TXS_API txs_result txs_paint(txs_world *world, const txs_shape *shape, const txs_paint_desc *desc);
/* Removes the particles in a shape: those of `only`, or all if it is 0. */
TXS_API txs_result txs_erase(txs_world *world, const txs_shape *shape, txs_material only);
/* Retypes the particles in a shape: those of `only`, or all if it is 0. */
TXS_API txs_result txs_convert(txs_world *world, const txs_shape *shape, txs_material only,
                               txs_material into);

typedef struct txs_push_desc {
  double vx, vy;  /* added to each velocity */
  double outward; /* speed added away from the shape's centre; negative pulls */
  double damping; /* the share of the old velocity that is lost first, 0 to 1; 1 drags */
  uint64_t reserved[4];
} txs_push_desc;

TXS_API txs_result txs_push(txs_world *world, const txs_shape *shape, const txs_push_desc *desc);

/* By ID. These do not wait, so they cannot know of a death: on a dead particle they do nothing.
 * An ID that was never given out is TXS_ERROR_HANDLE. */
TXS_API txs_result txs_retype(txs_world *world, txs_id id, txs_material material);
TXS_API txs_result txs_resize(txs_world *world, txs_id id, double size);
TXS_API txs_result txs_push_id(txs_world *world, txs_id id, double vx, double vy);
TXS_API txs_result txs_set_data(txs_world *world, txs_id id, const txs_data *data);
TXS_API txs_result txs_remove(txs_world *world, txs_id id);

/* Calls `visit` for every particle, in order of ID, until it returns false. Waits. */
TXS_API txs_result txs_each_particle(txs_world *world,
                                     bool (*visit)(const txs_particle *particle, void *user),
                                     void *user);

/* ---- Walls, drains, emitters, fields and colliders --------------------------------------- */

/* A wall is smooth, and nothing crosses it. Particles in its texels are removed, and counted. */
TXS_API txs_result txs_add_wall(txs_world *world, const txs_shape *shape);
/* Particles that enter a drain die. */
TXS_API txs_result txs_add_drain(txs_world *world, const txs_shape *shape);
/* Clears both walls and drains. */
TXS_API txs_result txs_erase_walls(txs_world *world, const txs_shape *shape);
/* Whether the texel at a point is wall. */
TXS_API bool txs_is_wall(const txs_world *world, double x, double y);

/* Handles are never 0 and never reused, and a snapshot keeps them. */
typedef uint32_t txs_emitter, txs_field, txs_collider;

typedef struct txs_emitter_desc {
  txs_material material;
  double x, y;       /* the middle of its mouth */
  double width;      /* of the mouth, across the velocity; default 1 */
  double per_second; /* default 100. A birth that finds no room counts as refused */
  double vx, vy;
  double spread; /* random speed added on each axis, texels/s */
  txs_color color;
  uint64_t reserved[6];
} txs_emitter_desc;

/* In each `add`, the handle pointer may be null. Each `at` lists, from index 0, and returns 0
 * past the last; its `desc` may be null. */
TXS_API txs_result txs_emitter_add(txs_world *world, const txs_emitter_desc *desc,
                                   txs_emitter *emitter);
TXS_API txs_result txs_emitter_set(txs_world *world, txs_emitter emitter,
                                   const txs_emitter_desc *desc);
TXS_API txs_result txs_emitter_remove(txs_world *world, txs_emitter emitter);
TXS_API txs_emitter txs_emitter_at(const txs_world *world, int index, txs_emitter_desc *desc);

typedef enum txs_field_kind {
  TXS_FIELD_RADIAL,      /* away from the centre, fading to nothing at the radius */
  TXS_FIELD_DIRECTIONAL, /* along (dx, dy), evenly within the radius */
  TXS_FIELD_VORTEX,      /* clockwise round the centre, fading to nothing at the radius */
  TXS_FIELD_HOME,        /* a spring: `strength` for each texel from the particle's home */
  TXS_FIELD_TURBULENCE, /* slowly changing eddies, `eddy` texels across, evenly within the radius */
} txs_field_kind;

typedef struct txs_field_desc {
  txs_field_kind kind;
  txs_material only; /* default: it acts on all */
  double x, y;
  double radius;   /* default: everywhere, without fading */
  double strength; /* texels/s^2; negative reverses it */
  double dx, dy;
  double eddy;     /* default 32 */
  bool weightless; /* it acts only while the world has no gravity */
  uint64_t reserved[6];
} txs_field_desc;

TXS_API txs_result txs_field_add(txs_world *world, const txs_field_desc *desc, txs_field *field);
TXS_API txs_result txs_field_set(txs_world *world, txs_field field, const txs_field_desc *desc);
TXS_API txs_result txs_field_remove(txs_world *world, txs_field field);
TXS_API txs_field txs_field_at(const txs_world *world, int index, txs_field_desc *desc);

/* A collider is a shape that the host moves and that pushes particles. It starts where the shape
 * is, and its position is the shape's (x, y). At most 1024 texels on a side. */
TXS_API txs_result txs_collider_add(txs_world *world, const txs_shape *shape,
                                    txs_collider *collider);
/* Glides it to (x, y) over the next `steps` steps, or longer if that would pass the top speed.
 * With 0 steps it jumps. */
TXS_API txs_result txs_collider_move(txs_world *world, txs_collider collider, double x, double y,
                                     int steps);
TXS_API txs_result txs_collider_position(const txs_world *world, txs_collider collider, double *x,
                                         double *y);
TXS_API txs_result txs_collider_remove(txs_world *world, txs_collider collider);

/* ---- Pictures made of particles ---------------------------------------------------------- */

/* A picture is fitted into a frame, keeping its proportions, and sampled at points `gap` apart.
 * A point that is at least half opaque stands for one particle, in its colour. */
typedef struct txs_mosaic_desc {
  const txs_picture *picture; /* the world keeps a copy. Null: the one that it has */
  txs_material material;
  double x, y, width, height; /* the frame; default: the whole world */
  double gap;                 /* 1 to 64 texels; default 1.4, at which default discs just touch */
  double size;                /* default: the material's */
  double size_jitter;         /* 0 to 1: each particle is up to this share smaller or larger */
  /* For a backdrop: where this is at least `solid_from` bright, a point is a wall until it is
   * loosened, unless collisions are off. It is stretched over `picture`. With both null, the world
   * keeps the one it has. */
  const txs_picture *mask;
  double solid_from; /* 0 to 1; default 0.5 */
  uint64_t reserved[6];
} txs_mosaic_desc;

/* Places a particle at each point, with its home there, and removes those of the portrait that the
 * world had. Null removes it. A TXS_FIELD_HOME holds it together. */
TXS_API txs_result txs_set_portrait(txs_world *world, const txs_mosaic_desc *desc);
/* Stands a picture behind the particles, whole, in place of the world's earlier one. It occupies no
 * texels: a point becomes a particle when a shock passes it. Shocks that are under way end. Null
 * removes it. */
TXS_API txs_result txs_set_backdrop(txs_world *world, const txs_mosaic_desc *desc);
/* False if the world has none. `desc` may be null; it comes back with null pictures. */
TXS_API bool txs_get_portrait(const txs_world *world, txs_mosaic_desc *desc);
TXS_API bool txs_get_backdrop(const txs_world *world, txs_mosaic_desc *desc);
/* The backdrop's points that have yet to become particles. */
TXS_API size_t txs_standing_points(const txs_world *world);

/* Copies level 0 of one of your GL_TEXTURE_2Ds, such as a frame that you drew, turned so that its
 * last row is the top. Waits. Free it with txs_picture_free. */
TXS_API txs_result txs_picture_capture(txs_device *device, unsigned texture, int width, int height,
                                       txs_picture *picture);

/* A front that spreads from a point. It pushes the particles that it passes, and loosens the
 * backdrop. */
typedef struct txs_shock_desc {
  double x, y;
  double delay;  /* seconds until it starts */
  double speed;  /* of the front, texels/s; default 150 */
  double radius; /* where it ends; default 40 */
  double push;   /* texels/s outward at the centre, fading to nothing at the radius */
  double jitter; /* random speed added on each axis, texels/s */
  uint64_t reserved[4];
} txs_shock_desc;

TXS_API txs_result txs_add_shock(txs_world *world, const txs_shock_desc *desc);

/* ---- The pointer ------------------------------------------------------------------------- */

/* What a mouse or finger does to a world. A scene says which; a program only says where it is. */
typedef enum txs_pointer_kind {
  TXS_POINTER_NONE,
  TXS_POINTER_PUSH,  /* pressed or not, a radial field of `strength` texels/s^2 */
  TXS_POINTER_FLING, /* while pressed, particles take `strength` times its velocity */
  TXS_POINTER_HIT,   /* a press starts a shock, with a push of `strength` texels/s */
} txs_pointer_kind;

typedef struct txs_pointer_desc {
  txs_pointer_kind kind;
  double radius; /* default 16 */
  double strength;
  double brightness;    /* 0 to 1: how much lighter the particles near it are drawn */
  double speed, jitter; /* of a hit, as for a shock */
  uint64_t reserved[4];
} txs_pointer_desc;

TXS_API txs_result txs_set_pointer(txs_world *world, const txs_pointer_desc *desc);
TXS_API txs_result txs_get_pointer(const txs_world *world, txs_pointer_desc *desc);
/* Call it each frame while the pointer is over the world, and txs_point_away when it leaves. */
TXS_API txs_result txs_point(txs_world *world, double x, double y, bool pressed);
TXS_API txs_result txs_point_away(txs_world *world);

/* ---- Questions --------------------------------------------------------------------------- */

/* Ask now, and collect later without stalling the GPU. Collect every query, once. */
typedef uint32_t txs_query;

typedef enum txs_hit { TXS_HIT_NOTHING, TXS_HIT_PARTICLE, TXS_HIT_WALL, TXS_HIT_COLLIDER } txs_hit;

/* Its pointers are valid until the world's next answer. */
typedef struct txs_answer {
  uint64_t step; /* the answer is true after this many steps */
  const txs_particle *particles;
  size_t particle_count;
  const txs_event *events; /* by step, then ID */
  size_t event_count;
  uint64_t events_dropped;
  const uint32_t *by_material; /* counts, by txs_material; [0] is the total */
  txs_hit hit;
  txs_collider hit_collider;
  double hit_x, hit_y;
  double force_x, force_y; /* mass x texels/s^2 */
  uint64_t reserved[8];
} txs_answer;

/* One of `particles` for each ID, at most 262,144, through the tracking buffer. One that was never
 * given out comes back as dead. */
TXS_API txs_result txs_ask_ids(txs_world *world, const txs_id *ids, size_t count, txs_query *query);
/* The `particles` in a rectangle of at most 65,536 texels, row by row. */
TXS_API txs_result txs_ask_region(txs_world *world, int x, int y, int width, int height,
                                  txs_query *query);
/* The first `hit` on the way from (x, y) to (x2, y2); a particle is in `particles`. */
TXS_API txs_result txs_ask_ray(txs_world *world, double x, double y, double x2, double y2,
                               txs_query *query);
/* The mean force that particles put on a collider since it was last asked for. */
TXS_API txs_result txs_ask_force(txs_world *world, txs_collider collider, txs_query *query);
/* `by_material`. */
TXS_API txs_result txs_ask_counts(txs_world *world, txs_query *query);

typedef struct txs_event_filter {
  uint64_t actions;              /* bit n lets action n through; default all */
  const txs_material *materials; /* default all */
  size_t material_count;
  double least_speed; /* for impact and collider actions */
  /* Events a step, at most 262,144; default 4096. A step with more drops all of its own, so that
   * every path drops the same ones, and `events_dropped` counts them. */
  int capacity;
  uint64_t reserved[4];
} txs_event_filter;

/* Starts the event stream, or changes its filter; null stops it. Events wait in host memory, over
 * any number of steps, until they are asked for. Watching does not change the world. */
TXS_API txs_result txs_watch(txs_world *world, const txs_event_filter *filter);
/* The `events` since they were last asked for. */
TXS_API txs_result txs_ask_events(txs_world *world, txs_query *query);

/* Gives the answer, or TXS_NOT_READY. */
TXS_API txs_result txs_poll(txs_world *world, txs_query query, txs_answer *answer);
/* Waits for the answer. Any question followed by this is its blocking form. */
TXS_API txs_result txs_wait(txs_world *world, txs_query query, txs_answer *answer);
/* Looks one particle up. Waits. A dead one comes back with `alive` false. */
TXS_API txs_result txs_get(txs_world *world, txs_id id, txs_particle *particle);

/* ---- Drawing ----------------------------------------------------------------------------- */

typedef enum txs_renderer {
  TXS_RENDERER_AUTO,
  TXS_RENDERER_FULLSCREEN, /* each pixel looks up the texels near it; best zoomed out */
  TXS_RENDERER_QUADS,      /* a quad for each visible texel; best zoomed in */
} txs_renderer;

typedef enum txs_coloring {
  TXS_COLORING_OWN, /* a particle's own colour, if it has one and has kept its material */
  TXS_COLORING_MATERIAL,
  TXS_COLORING_SPEED,
  TXS_COLORING_ID,
  TXS_COLORING_ACTION,
  TXS_COLORING_TEXELS, /* the raw texels, to show how the technique works */
} txs_coloring;

typedef struct txs_view {
  double x, y;  /* the world point at the picture's centre */
  double scale; /* pixels a texel; 0 fits the whole world, and ignores x and y */
} txs_view;

typedef struct txs_draw_desc {
  int width, height; /* pixels */
  int left, bottom;  /* where in the framebuffer, as for glViewport */
  txs_view view;
  txs_renderer renderer;
  txs_coloring coloring;
  txs_color background; /* default: a dark gradient */
  bool overlay;         /* no background: blend over what the framebuffer holds */
  /* 0 to 1: draws particles this part of a step back along their paths. For smooth slow motion,
   * give 1 less a txs_clock's remainder. */
  double lag;
  uint64_t reserved[10];
} txs_draw_desc;

/* Draws into the framebuffer that is bound for drawing. */
TXS_API txs_result txs_draw(txs_world *world, const txs_draw_desc *desc);
/* Draws into a new picture, which the caller frees with txs_picture_free. Waits. */
TXS_API txs_result txs_draw_picture(txs_world *world, const txs_draw_desc *desc,
                                    txs_picture *picture);
/* Replaces a desc's automatic view and renderer with those that drawing would use. */
TXS_API txs_result txs_draw_resolve(const txs_world *world, txs_draw_desc *desc);
/* The quad renderer draws a material as this picture, `size` texels across (0: the particle's
 * own size). Null removes it. Sprites are not part of a snapshot. */
TXS_API txs_result txs_set_sprite(txs_world *world, txs_material material,
                                  const txs_picture *picture, double size);
/* The GL name of the RGBA32UI cell texture (docs/how-it-works.md), for your own shaders to read.
 * On WebGPU, it waits and names a copy that this call brings up to date. */
TXS_API txs_result txs_cell_texture(txs_world *world, unsigned *texture);

/* Draws the walls near a point bulging away from it for a moment, by up to `depth` texels. */
TXS_API txs_result txs_bulge(txs_world *world, double x, double y, double depth);

/* ---- Sound ------------------------------------------------------------------------------- */

/* An additive synthesiser: notes in, stereo samples out. It needs no device, GPU or audio.
 * Use it from one thread at a time. */
typedef struct txs_synth txs_synth;

#define TXS_PARTIALS 4
#define TXS_MAX_VOICES 32

typedef struct txs_partial {
  double ratio; /* to the note's frequency. 0 is noise, without what lies above that frequency */
  double gain;  /* its peak; 0 for a partial that is not used */
  double decay; /* seconds to fall by 60 dB */
} txs_partial;

typedef struct txs_note {
  double frequency; /* hertz */
  double loudness;  /* multiplies every gain */
  txs_partial partials[TXS_PARTIALS];
  double pan;   /* -1 is left and 1 right, at constant power */
  double glide; /* octaves a second */
  double delay; /* seconds before it starts */
  uint64_t reserved[4];
} txs_note;

typedef struct txs_synth_desc {
  int sample_rate; /* default 48,000 */
  int voices;      /* the most notes at once; default 8 */
  double flanger;  /* 0 to 1: how much of a swept echo is mixed in, before the compressor */
  uint64_t reserved[6];
} txs_synth_desc;

/* `desc` may be null. */
TXS_API txs_result txs_synth_create(const txs_synth_desc *desc, txs_synth **synth);
TXS_API void txs_synth_destroy(txs_synth *synth);
/* With every voice in use, the note replaces the quietest, unless it is quieter still. Up to
 * 256 delayed notes wait, without a voice; more are dropped. */
TXS_API txs_result txs_synth_play(txs_synth *synth, const txs_note *note);
/* 0 (mute) to 1, the default. */
TXS_API txs_result txs_synth_set_volume(txs_synth *synth, double volume);
TXS_API int txs_synth_voice_count(const txs_synth *synth);
/* Writes `frames` pairs of samples, left then right, which stay within -1 to 1. */
TXS_API txs_result txs_synth_render(txs_synth *synth, float *samples, int frames);

/* Makes a world's walls ring when they are hit. */
typedef struct txs_chime_desc {
  txs_material only;  /* default: any */
  double least_speed; /* texels/s; never less than the world's impact_speed, the default */
  double full_speed;  /* a hit this fast is loudest; default: four times least_speed */
  double per_second;  /* the most notes; default 12 */
  double bulge;       /* texels, at full speed */
  uint64_t reserved[4];
} txs_chime_desc;

/* Null removes it. */
TXS_API txs_result txs_set_chime(txs_world *world, const txs_chime_desc *desc);
/* False if the world has none. `desc` may be null. */
TXS_API bool txs_get_chime(const txs_world *world, txs_chime_desc *desc);
/* Give it each answer's events, watched with TXS_ACTION_COLLIDER. For those that ring the world's
 * chime, it bulges the wall and plays a note, spaced in time as the events are, with the first
 * now. `per_second` limits only the notes. `synth` may be null. */
TXS_API txs_result txs_ring(txs_world *world, const txs_event *events, size_t count,
                            txs_synth *synth);

/* ---- Exporting --------------------------------------------------------------------------- */

typedef struct txs_shadertoy_desc {
  const char *title; /* default "Texelsand" */
  bool tracking;     /* one step a frame, with the tracking and data buffers, in place of two */
  txs_id follow; /* with tracking, the particle that the marker follows; default: one that moves */
  uint64_t reserved[6];
} txs_shadertoy_desc;

/* Writes Shadertoy's tabs, shader.json and index.html into a folder, which it makes if need be.
 * They start from the world's present state. A world that cannot fit is TXS_ERROR_LIMIT. Waits.
 * `desc` may be null. */
TXS_API txs_result txs_export_shadertoy(txs_world *world, const txs_shadertoy_desc *desc,
                                        const char *folder);

/* ---- Measuring --------------------------------------------------------------------------- */

/* From now on the world waits for the GPU after each pass, then tells `on_pass` its name, such as
 * "contact". The time from one call to the next is that pass's, with one wait. Null stops it. */
TXS_API txs_result txs_observe_passes(txs_world *world,
                                      void (*on_pass)(const char *name, void *user), void *user);

typedef struct txs_settler {
  txs_material material; /* 0 leaves the texel empty */
  float vx, vy;
} txs_settler;

/* Fills a world that has never had a particle or a wall, many times faster than txs_spawn_many.
 * `fill_row` is given each row in turn, zeroed, with an entry for each texel. Particles start in
 * the middle of their texels, with no data, equal lifetimes, and speeds clamped without a warning.
 * After a failure, what came before it stays. */
TXS_API txs_result txs_populate(txs_world *world,
                                void (*fill_row)(int y, txs_settler *row, void *user), void *user);

/* Something to time the step against (docs/benchmarks.md). */
typedef struct txs_baseline txs_baseline;

typedef enum txs_baseline_kind {
  TXS_BASELINE_COPY, /* a pass that only copies the cells, on the world's path */
  /* A particle array with atomic bins, under the engine's contact law. It needs a headless device
   * with desktop GL 4.3, and a world on the compute path with one free material of the default
   * size, solid edges and no force but gravity. Otherwise: TXS_ERROR_UNAVAILABLE. */
  TXS_BASELINE_BINS,       /* the array in spatial order */
  TXS_BASELINE_MIXED_BINS, /* the array shuffled, as after stirring */
} txs_baseline_kind;

/* Starts from the world's present state, which it never changes. Waits. Destroy it before the
 * world, and before the world changes path. */
TXS_API txs_result txs_baseline_create(txs_world *world, txs_baseline_kind kind,
                                       txs_baseline **baseline);
TXS_API void txs_baseline_destroy(txs_baseline *baseline);
/* Waits for the steps. */
TXS_API txs_result txs_baseline_step(txs_baseline *baseline, int steps);
/* As txs_each_particle, with only position and velocity, and IDs that count from 1. */
TXS_API txs_result txs_baseline_each_particle(
    txs_baseline *baseline, bool (*visit)(const txs_particle *particle, void *user), void *user);

#ifdef __cplusplus
}
#endif
#endif
