#include "cli/record.h"

#include "base/names.h"

#include <errno.h>
#include <math.h>
#include <string.h>

// Players want 4:2:0 colour, and that needs even sides.
#define EVEN_SIDES "pad=ceil(iw/2)*2:ceil(ih/2)*2,"
// Without tags, a player guesses how the colours were converted from the picture's size.
#define TAGGED                                                                                     \
  EVEN_SIDES "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"                           \
             "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
// AVI keeps no tags, so it gets BT.601, which is what its MPEG-4 video is taken for.
#define UNTAGGED EVEN_SIDES "format=yuv420p"
#define ONE_PALETTE "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer"
#define PALETTE_A_FRAME "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1"
// To choose one palette for a GIF, ffmpeg holds every frame in memory.
#define MOST_PIXELS_HELD 2.5e8

typedef struct video_format {
  const char *extension;
  char *muxer;
  int frames_a_second;
  char *filter; // null for a GIF
} video_format;

static const video_format *format_of(const char *path) {
  static const video_format formats[] = {
      {".gif", "gif", 30},         {".mp4", "mp4", 60, TAGGED},      {".webm", "webm", 60, TAGGED},
      {".mov", "mov", 60, TAGGED}, {".mkv", "matroska", 60, TAGGED}, {".avi", "avi", 60, UNTAGGED},
  };
  for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
    if (txs_name_ends_with(path, formats[i].extension)) return &formats[i];
  return NULL;
}

status check_video_name(const char *path) {
  if (format_of(path)) return STATUS_DONE;
  return FAIL(STATUS_BAD_INPUT,
              "--record needs a name that ends in .gif, .mp4, .webm, .mov, .mkv or .avi, not '%s'",
              path);
}

status recording_start(recording *video, const char *path, const txs_draw_desc *draw, double rate,
                       uint64_t steps) {
  const video_format *format = format_of(path);
  if (!format) return check_video_name(path);
  video->path = path;
  video->steps_a_frame = rate / format->frames_a_second;
  TRY(cannot_write(path, txs_output_open(&video->output, path)));

  double pixels = (double)steps / video->steps_a_frame * draw->width * draw->height;
  char *gif_filter = pixels < MOST_PIXELS_HELD ? ONE_PALETTE : PALETTE_A_FRAME;
  char *filter = format->filter ? format->filter : gif_filter;
  char size[32], frame_rate[16], file[TXS_PATH_SIZE + 8];
  snprintf(size, sizeof size, "%dx%d", draw->width, draw->height);
  snprintf(frame_rate, sizeof frame_rate, "%d", format->frames_a_second);
  // With "file:" before it, ffmpeg cannot take the name for an option or an address.
  snprintf(file, sizeof file, "file:%s", video->output.draft[0] ? video->output.draft : path);
  char *const arguments[] = {
      "ffmpeg",        "-loglevel", "error",       "-xerror", "-y",          "-f",       "rawvideo",
      "-pixel_format", "rgba",      "-video_size", size,      "-framerate",  frame_rate, "-i",
      "pipe:0",        "-vf",       filter,        "-f",      format->muxer, file,       NULL};
  int error = child_start(&video->ffmpeg, arguments);
  if (error == ENOENT)
    return FAIL(STATUS_FAILED, "--record needs ffmpeg, which is not installed or not on the PATH");
  return error ? FAIL(STATUS_FAILED, "cannot start ffmpeg: %s", strerror(error)) : STATUS_DONE;
}

uint64_t recording_next_step(const recording *video) {
  return (uint64_t)ceil((double)video->frame_count * video->steps_a_frame);
}

static status ffmpeg_failed(const recording *video) {
  if (!interrupted()) say("%s: ffmpeg could not write it", video->path);
  return STATUS_FAILED;
}

status recording_add_frame(recording *video, txs_world *world, const framing *view) {
  txs_picture frame;
  TRY(draw_frame(view, world, &frame));
  size_t pixels = (size_t)frame.width * frame.height;
  bool written = fwrite(frame.pixels, 4, pixels, video->ffmpeg.input) == pixels;
  txs_picture_free(&frame);
  video->frame_count++;
  return written ? STATUS_DONE : ffmpeg_failed(video);
}

status recording_finish(recording *video) {
  if (!child_wait(&video->ffmpeg)) return ffmpeg_failed(video);
  return cannot_write(video->path, txs_output_commit(&video->output));
}

void recording_abandon(recording *video) {
  child_kill(&video->ffmpeg);
  child_wait(&video->ffmpeg);
  txs_output_abandon(&video->output);
}
