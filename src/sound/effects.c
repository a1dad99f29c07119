#include "sound/effects.h"

#include "sound/voice.h"

#include <math.h>

// The longest echo fits in the ring at the highest sample rate.
static const double SHORTEST_ECHO = 0.001, LONGEST_ECHO = 0.005, SWEEP_SECONDS = 4;
static const double THRESHOLD = 0.5, CEILING = 0.95, RELEASE_SECONDS = 0.15;

// Both sides share one sweep, so a note stays where it was panned.
void txs_flange(txs_flanger *flanger, int sample_rate, uint64_t now, double frame[2]) {
  if (flanger->mix == 0) return;
  double sweep = (1 - cos(TXS_FULL_TURN * (double)now / (SWEEP_SECONDS * sample_rate))) / 2;
  double frames_back = (SHORTEST_ECHO + (LONGEST_ECHO - SHORTEST_ECHO) * sweep) * sample_rate;
  uint64_t whole = (uint64_t)frames_back;
  const float *newer = flanger->past[(now - whole) % TXS_ECHO_FRAMES];
  const float *older = flanger->past[(now - whole - 1) % TXS_ECHO_FRAMES];
  for (int side = 0; side < 2; side++) {
    double echo = newer[side] + (older[side] - newer[side]) * (frames_back - (double)whole);
    flanger->past[now % TXS_ECHO_FRAMES][side] = (float)frame[side];
    frame[side] = (frame[side] + flanger->mix * echo) / (1 + flanger->mix);
  }
}

txs_compressor txs_compressor_for(int sample_rate) {
  return (txs_compressor){.release = exp(-1 / (RELEASE_SECONDS * sample_rate))};
}

// The follower rises at once, and the curve never reaches the ceiling, so nothing can clip.
void txs_compress(txs_compressor *compressor, double frame[2]) {
  double loudest = fmax(fabs(frame[0]), fabs(frame[1]));
  compressor->peak = fmax(fmax(compressor->peak * compressor->release, loudest), THRESHOLD);
  double excess = compressor->peak - THRESHOLD, room = CEILING - THRESHOLD;
  double gain = (THRESHOLD + room * excess / (room + excess)) / compressor->peak;
  frame[0] *= gain;
  frame[1] *= gain;
}
