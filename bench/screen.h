// Where the benchmarks that draw do so.
#ifndef BENCH_SCREEN_H
#define BENCH_SCREEN_H

#include "../tests/draw/screen.h"
#include "support.h"

// Opens it, and prints the device's name. A software device gets a smaller picture.
static inline txs_device_info open_screen(screen *window, txs_draw_desc *desc) {
  txs_device_info info;
  check(screen_open(window, TXS_API_AUTO, 1920, 1080));
  check(txs_device_get_info(window->device, &info));
  *desc = info.software ? (txs_draw_desc){1280, 720} : (txs_draw_desc){1920, 1080};
  printf("%s, drawing %d x %d pixels\n", info.name, desc->width, desc->height);
  return info;
}

#endif
