/* Cameras, and drawing a world of voxels. Include texelsand.h, not this. */
#ifndef TEXELSAND_VIEWING_H
#define TEXELSAND_VIEWING_H

/* It orbits a target. With no yaw or pitch, it looks along z, with x to the right and y down. */
typedef struct txs_camera {
  double yaw;      /* degrees that the eye has gone round to the right */
  double pitch;    /* degrees that it has risen, from -90 to 90 */
  double distance; /* voxels from the target; 0 fits the whole world */
  double x, y, z;  /* the target, from the middle of the world */
  double fov;      /* degrees from the top of the picture to its bottom; default 40 */
  uint64_t reserved[4];
} txs_camera;

/* The world's own camera: a scene sets it, and a snapshot keeps it. Until it is set, it has a yaw
 * of 30 and a pitch of 20. */
TXS_API txs_result txs_set_camera(txs_world *world, const txs_camera *camera);
TXS_API txs_result txs_get_camera(const txs_world *world, txs_camera *camera);

typedef struct txs_draw_3d_desc {
  int width, height;        /* pixels */
  int left, bottom;         /* where in the framebuffer, as for glViewport */
  const txs_camera *camera; /* default: the world's */
  /* In place of a camera, both or neither: 16 floats each, column by column as GL takes them.
   * `view` is from the world's voxels to the eye, and may scale them evenly. */
  const float *view, *projection;
  txs_coloring coloring;
  txs_color background; /* default: a dark gradient, with the world's floor and edges */
  /* No background: it is tested against the framebuffer's depth buffer, and writes to that. */
  bool overlay;
  double lag; /* as in txs_draw_desc */
  uint64_t reserved[10];
} txs_draw_3d_desc;

/* Draws into the framebuffer that is bound for drawing, which needs a depth buffer only for
 * `overlay`. Waits, to learn how many particles can be seen. */
TXS_API txs_result txs_draw_3d(txs_world *world, const txs_draw_3d_desc *desc);
/* Draws into a new picture, which the caller frees with txs_picture_free. Waits. */
TXS_API txs_result txs_draw_picture_3d(txs_world *world, const txs_draw_3d_desc *desc,
                                       txs_picture *picture);

typedef struct txs_sight {
  txs_camera camera; /* with its defaults filled in; zero if matrices were given */
  float view[16], projection[16];
  uint64_t reserved[4];
} txs_sight;

/* What drawing would use. */
TXS_API txs_result txs_draw_resolve_3d(const txs_world *world, const txs_draw_3d_desc *desc,
                                       txs_sight *sight);
/* Sets the ends of a ray, from the eye to beyond the world, through a point of the picture. That is
 * in pixels from its top left. */
TXS_API txs_result txs_ray_through(const txs_world *world, const txs_draw_3d_desc *desc, double x,
                                   double y, txs_ray_desc *ray);

/* As txs_bulge. */
TXS_API txs_result txs_bulge_3d(txs_world *world, double x, double y, double z, double depth);

#endif
