// Where the core and the file readers meet.
#ifndef TXS_SIM_STORAGE_H
#define TXS_SIM_STORAGE_H

#include "texelsand.h"

#define TXS_DEFAULT_RATE 960

// Defined by the core.
bool txs_is_snapshot(const void *bytes, size_t size);
// A cut or damaged snapshot is TXS_ERROR_INPUT. The message does not name the file.
txs_result txs_snapshot_read(txs_device *device, const void *bytes, size_t size,
                             const txs_load_options *options, txs_world **world);
// As txs_paint, but a picture shape's pixels become one particle each, `spacing` texels apart.
txs_result txs_paint_every_pixel(txs_world *world, const txs_shape *shape,
                                 const txs_paint_desc *desc, double spacing);

// Defined by the file readers. Each pixel of the new picture is the mean of the area that it
// covers.
txs_result txs_picture_scaled(const txs_picture *picture, int width, int height,
                              txs_picture *scaled);
// Applies data/materials.ini.
txs_result txs_define_builtin_materials(txs_world *world);

#endif
