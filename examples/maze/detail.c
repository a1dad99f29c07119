#include "detail.h"
#include "geometry.h"

enum { FRAMES_A_VERDICT = 8, TOO_SLOW = 23, FAST_ENOUGH = 32 }; // frames a second
enum { LEAST_PIXELS = 384 * 216, MOST_PIXELS = 1920 * 1080 };

static const double NOTCH = 1.25, LONGEST_FRAME = 0.1; // a longer one is a stall, such as loading

double detail_adapt(struct detail *detail, double seconds) {
  detail->seconds += fmin(seconds, LONGEST_FRAME);
  if (++detail->frames < FRAMES_A_VERDICT) return detail->pixels;
  double rate = detail->frames / detail->seconds, pixels = detail->pixels;
  if (rate < TOO_SLOW) pixels /= NOTCH;
  if (rate > FAST_ENOUGH) pixels *= NOTCH;
  *detail = (struct detail){clamp(pixels, LEAST_PIXELS, MOST_PIXELS)};
  return detail->pixels;
}
