// How many pixels the world is drawn with. Without a GPU, they are traded for frames.
#ifndef MAZE_DETAIL_H
#define MAZE_DETAIL_H

struct detail {
  double pixels;
  double seconds; // that the latest `frames` took
  int frames;
};

#define DETAIL_AT_FIRST ((struct detail){568 * 320})

// Takes the time from the last frame to this one, and returns this one's pixels.
double detail_adapt(struct detail *detail, double seconds);

#endif
