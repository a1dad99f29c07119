// Plays the showpieces at real-time speed and 60 frames a second, and times each frame.
// Usage: bench-showpieces [NAME], for all of them or one
#include "screen.h"

#include <math.h>
#include <string.h>

enum { FRAME_RATE = 60, MOST_FRAMES = 4 * FRAME_RATE };

typedef struct show {
  txs_world *world;
  txs_world_desc desc;
  txs_draw_desc draw;
  txs_clock clock;
  int frame;
  double calls_ms; // spent on calls that belong to the next frame
} show;

// `x` and `y` are shares of a 2D world, or of the picture of a 3D one.
static void point_at(show *playing, double x, double y, bool pressed) {
  const txs_world_desc *size = &playing->desc;
  txs_draw_3d_desc seen = {playing->draw.width, playing->draw.height};
  txs_ray_desc ray = {0};
  if (size->depth)
    check(txs_ray_through(playing->world, &seen, x * seen.width, y * seen.height, &ray));
  check(size->depth ? txs_point_3d(playing->world, &ray, pressed)
                    : txs_point(playing->world, x * size->width, y * size->height, pressed));
}

// The pointer circles the middle of the world, and presses twice a second.
static double play_frame(show *playing, bool points) {
  double start = now_ms() - playing->calls_ms, angle = playing->frame * 0.05;
  playing->calls_ms = 0;
  if (points)
    point_at(playing, 0.5 + 0.25 * cos(angle), 0.5 + 0.25 * sin(angle), playing->frame % 30 < 15);
  playing->frame++;
  check(txs_step(playing->world,
                 txs_clock_advance(&playing->clock, playing->world, 1.0 / FRAME_RATE)));
  txs_draw_3d_desc seen = {playing->draw.width, playing->draw.height};
  check(playing->desc.depth ? txs_draw_3d(playing->world, &seen)
                            : txs_draw(playing->world, &playing->draw));
  check(txs_finish(playing->world));
  return now_ms() - start;
}

static void time_frames(show *playing, const char *label, int frames, bool points) {
  double times[MOST_FRAMES], total = 0;
  for (int i = 0; i < frames; i++) total += times[i] = play_frame(playing, points);
  double middle = median(times, frames);
  txs_stats stats;
  check(txs_get_stats(playing->world, &stats));
  const txs_world_desc *desc = &playing->desc;
  char size[48];
  int length = snprintf(size, sizeof size, "%d x %d", desc->width, desc->height);
  if (desc->depth) snprintf(size + length, sizeof size - length, " x %d", desc->depth);
  printf("%-28s %15s %5.0f %9llu %9.2f %8.2f %6.0f %6.0f\n", label, size, desc->rate,
         (unsigned long long)stats.particles, middle, times[frames - 1], 1000 * frames / total,
         (double)stats.gpu_bytes / 1e6);
}

static show open_show(txs_device *device, txs_draw_desc draw, const char *name,
                      txs_load_options size) {
  show opened = {.draw = draw};
  check(txs_world_load(device, name, &size, &opened.world));
  check(txs_world_get_desc(opened.world, &opened.desc));
  check(txs_prepare(opened.world, TXS_READY_FOR_PRESENT));
  for (int i = 0; i < 20; i++) play_frame(&opened, false); // compiles, and raises the GPU's clocks
  return opened;
}

static void portrait(show playing) {
  time_frames(&playing, "portrait, stirred", MOST_FRAMES, true);
  check(txs_set_collisions(playing.world, true));
  check(txs_set_gravity(playing.world, 0, playing.desc.height));
  check(txs_prepare(playing.world, TXS_READY_FOR_PRESENT));
  time_frames(&playing, "portrait, collapsing", MOST_FRAMES, true);
}

static void shatter(show playing) {
  int width = playing.desc.width, height = playing.desc.height;
  txs_mosaic_desc backdrop;
  txs_get_backdrop(playing.world, &backdrop);
  backdrop.gap = 1.4; // as close as its debris packs
  check(txs_set_backdrop(playing.world, &backdrop));
  play_frame(&playing, false); // uploads it
  time_frames(&playing, "shatter, hit by the pointer", MOST_FRAMES / 2, true);
  txs_pointer_desc hit;
  check(txs_get_pointer(playing.world, &hit));
  txs_shape everywhere = txs_rect(0, 0, width, height);
  double start = now_ms();
  check(txs_set_backdrop(playing.world, &backdrop));
  check(txs_erase(playing.world, &everywhere, 0));
  playing.calls_ms = now_ms() - start;
  time_frames(&playing, "shatter, mended", 1, false);
  check(txs_add_shock(playing.world, &(txs_shock_desc){width / 2.0, height / 2.0, 0, hit.speed,
                                                       width, hit.strength / 4, hit.jitter}));
  time_frames(&playing, "shatter, all of it at once", FRAME_RATE, false);
  time_frames(&playing, "shatter, debris being hit", MOST_FRAMES, true);
}

static void chimes(show playing) { time_frames(&playing, "chimes, flung", MOST_FRAMES, true); }

static void room(show playing) {
  const txs_world_desc *size = &playing.desc;
  time_frames(&playing, "room, hit by the pointer", MOST_FRAMES / 2, true);
  txs_pointer_desc hit;
  check(txs_get_pointer(playing.world, &hit));
  txs_shape everywhere = txs_box(0, 0, 0, size->width, size->height, size->depth);
  double start = now_ms();
  check(txs_set_capture(playing.world, &(txs_capture_desc){0}));
  check(txs_erase(playing.world, &everywhere, 0));
  playing.calls_ms = now_ms() - start;
  time_frames(&playing, "room, mended", 1, false);
  check(txs_add_shock(playing.world, &(txs_shock_desc){size->width / 2.0, size->height / 2.0, 0,
                                                       hit.speed, size->width, hit.strength / 2,
                                                       hit.jitter, size->depth / 2.0}));
  time_frames(&playing, "room, all of it at once", MOST_FRAMES / 2, false);
  time_frames(&playing, "room, debris being hit", MOST_FRAMES, true);
}

static const struct {
  const char *name;
  void (*play)(show playing);
  txs_load_options on_gpu, on_cpu;
} shows[] = {
    {"portrait", portrait, {.width = 1200, .height = 675}, {.width = 256, .height = 144}},
    {"shatter", shatter, {.width = 896, .height = 504}, {.width = 256, .height = 144}},
    {"chimes", chimes, {.width = 448, .height = 252}},
    {"room", room, {.width = 320, .height = 168, .depth = 160}},
};

int main(int argc, char **argv) {
  screen window;
  txs_draw_desc draw;
  bool gpu = !open_screen(&window, &draw).software, any = false;
  printf("%-28s %15s %5s %9s %9s %8s %6s %6s\n", "", "world", "rate", "particles", "median ms",
         "worst ms", "fps", "GPU MB");
  for (size_t i = 0; i < sizeof shows / sizeof *shows; i++) {
    if (argc > 1 && strcmp(argv[1], shows[i].name) != 0) continue;
    show playing =
        open_show(window.device, draw, shows[i].name, gpu ? shows[i].on_gpu : shows[i].on_cpu);
    shows[i].play(playing);
    txs_world_destroy(playing.world);
    any = true;
  }
  screen_close(&window);
  if (!any) fprintf(stderr, "usage: bench-showpieces [portrait | shatter | chimes | room]\n");
  return any ? 0 : 2;
}
