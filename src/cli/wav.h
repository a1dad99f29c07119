// --wav: a synthesiser's samples, as 16-bit stereo.
#ifndef TXS_CLI_WAV_H
#define TXS_CLI_WAV_H

#include "base/output.h"
#include "cli/report.h"

typedef struct wav_file {
  const char *path;
  txs_output output;
  txs_synth *synth;
  uint64_t frames, written;
} wav_file;

// The length comes first, so that the file can be a pipe.
status wav_start(wav_file *wav, const char *path, double seconds);
// Writes what the synthesiser plays, up to this time from the start.
status wav_advance(wav_file *wav, double seconds);
status wav_finish(wav_file *wav);
// Leaves the old file, unless it was finished. Takes a zeroed one too.
void wav_close(wav_file *wav);

#endif
