// --record: frames piped to ffmpeg.
#ifndef TXS_CLI_RECORD_H
#define TXS_CLI_RECORD_H

#include "base/output.h"
#include "cli/child.h"
#include "cli/frames.h"

typedef struct recording {
  const char *path;
  txs_output output;
  child ffmpeg;
  double steps_a_frame;
  uint64_t frame_count;
} recording;

// Whether the name's extension is that of a known format.
status check_video_name(const char *path);

status recording_start(recording *video, const char *path, const txs_draw_desc *draw, double rate,
                       uint64_t steps);
// After how many of the run's steps the next frame is due.
uint64_t recording_next_step(const recording *video);
status recording_add_frame(recording *video, txs_world *world, const framing *view);
status recording_finish(recording *video);
// Leaves the old file. Does nothing to a zeroed or finished recording.
void recording_abandon(recording *video);

#endif
