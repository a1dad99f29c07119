// wgpu-native answers a failed submission or wait with a Rust panic, which would end the process.
#ifndef TXS_GPU_WGPU_CONTAIN_H
#define TXS_GPU_WGPU_CONTAIN_H

#include <stdbool.h>

// Returns false if `call` panicked.
bool txs_contain_panic(void (*call)(void *context), void *context);
// From then on, wgpu-native takes itself to be panicking, and frees nothing.
bool txs_has_panicked(void);

#endif
