/* Limits and errors. Include texelsand.h, not this. */
#ifndef TEXELSAND_BASE_H
#define TEXELSAND_BASE_H

#if defined(_WIN32) && defined(TXS_BUILDING_DLL)
#define TXS_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TXS_API __attribute__((visibility("default")))
#else
#define TXS_API
#endif

#define TXS_MAX_WORLD_SIDE 8192
#define TXS_MAX_VOXEL_SIDE 2048
/* Such as 512 x 512 x 256. Each side counts as the next multiple of 8. */
#define TXS_MAX_VOXELS 67108864
#define TXS_MAX_RATE 100000
#define TXS_MAX_MATERIALS 255 /* the built-in ones count */
#define TXS_MAX_EMITTERS 256
#define TXS_MAX_FIELDS 16
#define TXS_MAX_COLLIDERS 32
#define TXS_MAX_BLASTS 8  /* materials that have a reaction with one */
#define TXS_MAX_SHOCKS 64 /* waiting or spreading */
#define TXS_MAX_PICTURE_PIXELS 64000000
#define TXS_MAX_ID 0xFFFFFFFEU
#define TXS_NAME_SIZE 64                  /* bytes of UTF-8, with the closing zero */
#define TXS_TOP_SPEED (32000.0 / 65536.0) /* texels a step, on each axis */
#define TXS_DEFAULT_SIZE (4.0 / 3.0)      /* sizes are diameters, in thirds of a texel up to 6 */
#define TXS_MAX_SIZE 6.0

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
   * txs_add_wall, txs_set_portrait, txs_set_backdrop, txs_set_collisions, txs_material_define,
   * txs_body_add, txs_body_remove, txs_explode, a push or twist of a body that is not rigid, the
   * 3D twins of those, and txs_set_capture, which may leave the world with none.
   * txs_step may have taken fewer steps, the last without all its births, and a shock may push
   * twice. If the message says "while running the world", the driver dropped work that it had
   * accepted: treat that as TXS_ERROR_DEVICE. */
  TXS_ERROR_MEMORY = 10,
  TXS_ERROR_DEVICE = 11, /* the driver failed; load the world again from a snapshot */
} txs_result;

/* Why this thread's latest failed call failed. Valid until its next failure. */
TXS_API const char *txs_error_message(void);
TXS_API const char *txs_version(void);

#endif
