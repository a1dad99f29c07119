/* The 3D twins of the calls that take bare coordinates. Include texelsand.h, not this. */
#ifndef TEXELSAND_VOXELS_H
#define TEXELSAND_VOXELS_H

TXS_API txs_result txs_set_gravity_3d(txs_world *world, double x, double y, double z);
TXS_API txs_result txs_push_id_3d(txs_world *world, txs_id id, double vx, double vy, double vz);
TXS_API bool txs_is_wall_3d(const txs_world *world, double x, double y, double z);

/* A collider is at most 128 voxels on a side. It glides, but does not turn, feel walls or report a
 * force. */
TXS_API txs_result txs_collider_move_3d(txs_world *world, txs_collider collider, double x, double y,
                                        double z, int steps);
TXS_API txs_result txs_collider_position_3d(const txs_world *world, txs_collider collider,
                                            double *x, double *y, double *z);

/* A box of at most 65,536 voxels, slice by slice. */
TXS_API txs_result txs_ask_region_3d(txs_world *world, int x, int y, int z, int width, int height,
                                     int depth, txs_query *query);
/* It may start outside the world, as at a camera. */
TXS_API txs_result txs_ask_ray_3d(txs_world *world, double x, double y, double z, double x2,
                                  double y2, double z2, txs_query *query);

#endif
