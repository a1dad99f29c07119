// How `run` draws its PNG and its video's frames, in either kind of world.
#ifndef TXS_CLI_FRAMES_H
#define TXS_CLI_FRAMES_H

#include "cli/report.h"

typedef struct framing {
  txs_draw_desc draw; // in 3D, only its size and colouring count
  bool has_orbit;     // from --camera
  txs_camera camera;
  bool in_3d;
} framing;

// These two read options into a framing.
const char *read_view(const char *text, void *into);
const char *read_orbit(const char *text, void *into);

// Fills in what the options left out, and fails on those that do not suit the world.
status resolve_framing(framing *self, txs_world *world, const char *scene);
// Free it with txs_picture_free.
status draw_frame(const framing *self, txs_world *world, txs_picture *frame);

#endif
