#include "artwork/artwork.h"

#include "artwork/easel.h"
#include "base/error.h"

#include <math.h>
#include <stdlib.h>

enum { FACE, TOWN, TOWN_DEPTH };

const char *const txs_artwork_names[] = {"face", "town", "town-depth", NULL};

txs_result txs_fit_artwork(int *width, int *height) {
  TXS_TRY(txs_check_range("width", *width, 1, TXS_MAX_PICTURE_PIXELS));
  TXS_TRY(txs_check_range("height", *height, 1, TXS_MAX_PICTURE_PIXELS));
  if ((double)*width * *height > TXS_MAX_PICTURE_PIXELS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "artwork of %d x %d is over the limit of %d megapixels",
                    *width, *height, TXS_MAX_PICTURE_PIXELS / 1000000);
  double fit = fmin((double)*width / TXS_SHEET_WIDTH, (double)*height / TXS_SHEET_HEIGHT);
  *width = (int)fmax(round(fit * TXS_SHEET_WIDTH), 1);
  *height = (int)fmax(round(fit * TXS_SHEET_HEIGHT), 1);
  return TXS_OK;
}

txs_result txs_draw_artwork(int index, int width, int height, txs_picture *picture) {
  TXS_REQUIRE(picture);
  TXS_TRY(txs_check_range("artwork", index, FACE, TOWN_DEPTH));
  TXS_TRY(txs_fit_artwork(&width, &height));
  size_t area = (size_t)width * height;
  txs_easel easel = {.picture = {width, height, calloc(area, 4)},
                     .stencil = calloc(area, 1),
                     .coverage = calloc(width + 2, sizeof *easel.coverage),
                     .across = {1, 0},
                     .down = {0, 1},
                     .solids_only = index == TOWN_DEPTH};
  bool ready = easel.picture.pixels && easel.stencil && easel.coverage;
  if (ready) {
    for (size_t i = 0; i < area; i++) easel.picture.pixels[4 * i + 3] = 255;
    (index == FACE ? txs_draw_face : txs_draw_town)(&easel);
    *picture = easel.picture;
  } else {
    free(easel.picture.pixels);
  }
  free(easel.stencil);
  free(easel.coverage);
  return ready ? TXS_OK : TXS_OUT_OF_MEMORY();
}
