// What the mixed voices pass through. Each effect changes one frame, left then right, in place.
#ifndef TXS_SOUND_EFFECTS_H
#define TXS_SOUND_EFFECTS_H

#include <stdint.h>

enum { TXS_HIGHEST_SAMPLE_RATE = 192000, TXS_ECHO_FRAMES = 1024 };

typedef struct txs_flanger {
  double mix;
  float past[TXS_ECHO_FRAMES][2]; // a ring
} txs_flanger;

typedef struct txs_compressor {
  double release; // the share of `peak` that is left after a frame
  double peak;
} txs_compressor;

// `now` counts frames.
void txs_flange(txs_flanger *flanger, int sample_rate, uint64_t now, double frame[2]);
txs_compressor txs_compressor_for(int sample_rate);
void txs_compress(txs_compressor *compressor, double frame[2]);

#endif
