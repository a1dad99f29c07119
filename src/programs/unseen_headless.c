#include "unseen.h"

const char *unseen_open(txs_device_desc desc, txs_device **device) {
  *device = NULL;
  return txs_device_create(&desc, device) == TXS_OK ? NULL : txs_error_message();
}

// The library makes a context of its own current by itself.
void unseen_select(const txs_device *device) { (void)device; }
void unseen_close(txs_device *device) { txs_device_destroy(device); }
