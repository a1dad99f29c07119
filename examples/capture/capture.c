// Captures a frame of a program's own 3D scene, shatters it, and draws it back into that scene with
// the program's camera and depth buffer. `capture` shows it, and `capture FILE.png` needs no
// display.
#include "host.h"

#include <math.h>
#include <texelsand.h>

enum { VOXELS_A_METRE = 14, STEPS_TO_PICTURE = 130 };

// The world is a box round the yard. Its y runs down, and its z away from the viewer.
static const txs_world_desc yard = {7 * VOXELS_A_METRE, 3 * VOXELS_A_METRE + 3,
                                    .depth = 5 * VOXELS_A_METRE, .gravity_y = 9.8 * VOXELS_A_METRE,
                                    .rate = 320};
static const matrix voxels_to_metres = {{1.0F / VOXELS_A_METRE, 0, 0, 0, 0, -1.0F / VOXELS_A_METRE,
                                         0, 0, 0, 0, -1.0F / VOXELS_A_METRE, 0, -3.5F, 3, 2.5F, 1}};

static void check(txs_result result) { need(result == TXS_OK, txs_error_message()); }

static void capture(txs_device *device, txs_world *world, const camera *from) {
  frame_textures frame = render_yard(from);
  matrix view = product(from->view, voxels_to_metres);
  txs_picture color;
  txs_depth_picture depth;
  check(txs_picture_capture(device, frame.color, WIDTH, HEIGHT, &color));
  check(txs_depth_capture(device, frame.depth, WIDTH, HEIGHT, &depth));
  check(txs_set_capture(world, &(txs_capture_desc){&color, &depth, view.at, from->projection.at,
                                                   .material = txs_material_find(world, "sand")}));
  txs_picture_free(&color);
  txs_depth_free(&depth);
}

static void mend(txs_world *world) {
  txs_shape everywhere = txs_box(0, 0, 0, yard.width, yard.height, yard.depth);
  check(txs_set_capture(world, &(txs_capture_desc){0}));
  check(txs_erase(world, &everywhere, 0));
}

// `x` and `y` are in the window.
static void point(txs_world *world, const camera *from, int x, int y, bool pressed) {
  matrix view = product(from->view, voxels_to_metres);
  txs_draw_3d_desc seen = {WIDTH, HEIGHT, .view = view.at, .projection = from->projection.at};
  txs_ray_desc ray = {0};
  check(txs_ray_through(world, &seen, x, y, &ray));
  check(txs_point_3d(world, &ray, pressed));
}

static void draw(txs_world *world, const camera *from) {
  matrix view = product(from->view, voxels_to_metres);
  draw_sky_and_post(from);
  check(
      txs_draw_3d(world, &(txs_draw_3d_desc){WIDTH, HEIGHT, .view = view.at,
                                             .projection = from->projection.at, .overlay = true}));
}

static void save_a_hit(txs_world *world, const camera *from, const char *path) {
  static uint8_t rows[HEIGHT][WIDTH][4];
  point(world, from, WIDTH / 2 + 50, HEIGHT / 3, true);
  check(txs_step(world, STEPS_TO_PICTURE));
  draw(world, from);
  read_pixels(rows);
  check(txs_picture_save(&(txs_picture){WIDTH, HEIGHT, (uint8_t *)rows}, path));
}

static void play(txs_world *world, SDL_Window *window) {
  txs_clock clock = {0};
  for (Uint32 start = SDL_GetTicks(), then = start, now;; then = now) {
    now = SDL_GetTicks();
    camera from = camera_at(0.25 * sin((now - start) / 3000.0));
    for (SDL_Event event; SDL_PollEvent(&event);) {
      if (event.type == SDL_QUIT) return;
      if (event.type == SDL_KEYDOWN) mend(world);
      if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        point(world, &from, event.button.x, event.button.y, event.button.state == SDL_PRESSED);
    }
    check(txs_step(world, txs_clock_advance(&clock, world, (now - then) / 1000.0)));
    draw(world, &from);
    SDL_GL_SwapWindow(window);
  }
}

int main(int argc, char **argv) {
  need(argc == 1 || (argc == 2 && argv[1][0] != '-'), "usage: capture [FILE.png]");
  SDL_Window *window = open_window(argc == 2);
  camera first = camera_at(0);

  txs_device *device;
  txs_world *world;
  check(txs_device_create(&(txs_device_desc){.get_proc_address = SDL_GL_GetProcAddress}, &device));
  check(txs_world_create(device, &yard, &world));
  check(txs_set_pointer(
      world, &(txs_pointer_desc){TXS_POINTER_HIT, .radius = 9, .strength = 50, .jitter = 8}));
  capture(device, world, &first);
  if (argc == 2)
    save_a_hit(world, &first, argv[1]);
  else
    play(world, window);

  txs_world_destroy(world);
  txs_device_destroy(device);
  SDL_Quit();
  return 0;
}
