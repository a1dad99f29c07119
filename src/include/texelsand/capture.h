/* A rendered frame that stands in a world of voxels, and the pointer there. Include texelsand.h,
 * not this. */
#ifndef TEXELSAND_CAPTURE_H
#define TEXELSAND_CAPTURE_H

/* Rows from the top, with a value from 0 to 1 for each pixel. */
typedef struct txs_depth_picture {
  int width, height;
  float *values;
} txs_depth_picture;

/* Reads the brightness of a PNG of 8 or 16 bits, or of a JPEG. Free it with txs_depth_free. */
TXS_API txs_result txs_depth_load(const char *path, txs_depth_picture *depth);
/* As txs_picture_capture, for one of your depth textures. Waits. */
TXS_API txs_result txs_depth_capture(txs_device *device, unsigned texture, int width, int height,
                                     txs_depth_picture *depth);
TXS_API void txs_depth_free(txs_depth_picture *depth);

typedef struct txs_capture_desc {
  /* Of one size. The world keeps copies. With both null, it mends the capture that it has, and
   * takes nothing else from here but a material, if there is one. */
  const txs_picture *color;
  const txs_depth_picture *depth;
  /* With your camera's matrices, as for txs_draw_3d_desc, depths are those of GL's depth buffer,
   * and 1 shows nothing. Points that lie outside the world stand for good. */
  const float *view, *projection;
  /* Without, they rise evenly from the near plane to the far one, in any unit, and what they show
   * is scaled to fit the world. `fov` is in degrees, from top to bottom; default 50. The planes'
   * defaults are 1, and three times the near one. */
  double fov, near_plane, far_plane;
  txs_material material; /* of the debris, which is 4/3 of a voxel across */
  double pitch;          /* without matrices: degrees that the camera looks down, up to 80 */
  uint64_t reserved[7];
} txs_capture_desc;

/* Stands a point at each 2 x 2 pixels, in place of the world's earlier capture. The points are a
 * wall, until a shock turns them into particles. Their floor stays one, and goes on under what
 * hides it. A new capture gives the world its camera, and any capture ends the shocks that are
 * under way and removes the particles in its walls. Null removes it. */
TXS_API txs_result txs_set_capture(txs_world *world, const txs_capture_desc *desc);
/* False if the world has none. `desc` may be null; it comes back with null pointers. */
TXS_API bool txs_get_capture(const txs_world *world, txs_capture_desc *desc);

/* As txs_point, for a pointer that is a ray, such as txs_ray_through gives. A hit is where that
 * first meets a standing point, a wall or the world's far side. A push or a fling is where it comes
 * nearest to the middle of the world. */
TXS_API txs_result txs_point_3d(txs_world *world, const txs_ray_desc *ray, bool pressed);

#endif
