// What a world is made of.
#ifndef TXS_API_PARTS_H
#define TXS_API_PARTS_H

#include "sim/world.h"

extern const txs_part *const txs_parts[];

#endif
