// A frame whose points stand in a world of voxels until a shock loosens them.
#include "effects/capture.h"

const txs_cloud *txs_cloud_of(const txs_world *world) {
  return txs_state(world, &txs_capture_part);
}

const txs_part txs_capture_part = {sizeof(txs_cloud)};
