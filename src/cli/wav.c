#include "cli/wav.h"

#include <errno.h>
#include <math.h>

enum { SAMPLE_RATE = 48000, CHANNELS = 2, SAMPLE_BYTES = 2, FRAME_BYTES = CHANNELS * SAMPLE_BYTES };
enum { FORMAT_BYTES = 16, PCM = 1, HEADER_BYTES_COUNTED = 36, BLOCK_FRAMES = 1024 };
enum { FADE_FRAMES = SAMPLE_RATE / 100 }; // a note that is cut off at the end would click
enum { LONGEST_HOURS = 6 };               // the format counts bytes in 32 bits

static const double FLANGER = 0.4;

static void put_number(FILE *file, uint32_t number, int bytes) {
  for (int i = 0; i < bytes; i++) fputc((int)(number >> 8 * i & 0xFF), file);
}

static void put_header(FILE *file, uint32_t data_bytes) {
  fputs("RIFF", file);
  put_number(file, HEADER_BYTES_COUNTED + data_bytes, 4);
  fputs("WAVEfmt ", file);
  put_number(file, FORMAT_BYTES, 4);
  put_number(file, PCM, 2);
  put_number(file, CHANNELS, 2);
  put_number(file, SAMPLE_RATE, 4);
  put_number(file, SAMPLE_RATE * FRAME_BYTES, 4);
  put_number(file, FRAME_BYTES, 2);
  put_number(file, 8 * SAMPLE_BYTES, 2);
  fputs("data", file);
  put_number(file, data_bytes, 4);
}

static uint64_t frames_in(double seconds) { return (uint64_t)round(seconds * SAMPLE_RATE); }

status wav_start(wav_file *wav, const char *path, double seconds) {
  if (seconds > LONGEST_HOURS * 3600)
    return FAIL(STATUS_BAD_INPUT, "--wav holds at most %d hours, but the run lasts %.4g",
                LONGEST_HOURS, seconds / 3600);
  wav->path = path;
  wav->frames = frames_in(seconds);
  TRY(check(txs_synth_create(&(txs_synth_desc){.sample_rate = SAMPLE_RATE, .flanger = FLANGER},
                             &wav->synth)));
  TRY(cannot_write(path, txs_output_open(&wav->output, path)));
  put_header(wav->output.file, (uint32_t)(wav->frames * FRAME_BYTES));
  return STATUS_DONE;
}

status wav_advance(wav_file *wav, double seconds) {
  float samples[BLOCK_FRAMES][CHANNELS];
  for (uint64_t end = frames_in(seconds); wav->written < end;) {
    int count = (int)fmin((double)(end - wav->written), BLOCK_FRAMES);
    TRY(check(txs_synth_render(wav->synth, (float *)samples, count)));
    for (int i = 0; i < count; i++) {
      double scale = INT16_MAX * fmin((double)(wav->frames - ++wav->written) / FADE_FRAMES, 1);
      for (int side = 0; side < CHANNELS; side++)
        put_number(wav->output.file, (uint32_t)lround(samples[i][side] * scale), SAMPLE_BYTES);
    }
    TRY(cannot_write(wav->path, ferror(wav->output.file) ? errno : 0));
  }
  return STATUS_DONE;
}

status wav_finish(wav_file *wav) {
  return cannot_write(wav->path, txs_output_commit(&wav->output));
}

void wav_close(wav_file *wav) {
  txs_output_abandon(&wav->output);
  txs_synth_destroy(wav->synth);
}
