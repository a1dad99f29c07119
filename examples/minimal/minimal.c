// Drops a ball on a heap of sand, follows it by its ID, and saves a picture.
#include <stdio.h>
#include <stdlib.h>
#include <texelsand.h>
#ifdef WITHOUT_EGL
#include <SDL.h>
#endif

static void check(txs_result result) {
  if (result == TXS_OK) return;
  fprintf(stderr, "%s\n", txs_error_message());
  exit(1);
}

int main(void) {
  txs_device_desc gpu = {0};
#ifdef WITHOUT_EGL // as on macOS: the library cannot make a context, so a hidden window does
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_CreateContext(SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
  gpu.get_proc_address = SDL_GL_GetProcAddress;
#endif
  txs_device *device;
  txs_world *world;
  check(txs_device_create(&gpu, &device));
  check(txs_world_create(device, &(txs_world_desc){.width = 96, .height = 54, .gravity_y = 200},
                         &world));

  txs_shape heap = txs_circle(48, 38, 14);
  check(txs_paint(world, &heap, &(txs_paint_desc){.material = txs_material_find(world, "sand")}));
  txs_spawn_desc ball = {.material = txs_material_find(world, "ball"), .x = 44, .y = 4, .size = 4};
  check(txs_spawn(world, &ball, &ball.id));

  for (int frame = 0; frame < 10; frame++) {
    txs_particle found;
    check(txs_step(world, 96));
    check(txs_get(world, ball.id, &found));
    printf("particle %u is at %.1f, %.1f\n", found.id, found.x, found.y);
  }

  txs_picture picture;
  check(txs_draw_picture(world, &(txs_draw_desc){.width = 960, .height = 540}, &picture));
  check(txs_picture_save(&picture, "minimal.png"));
  txs_picture_free(&picture);
  txs_world_destroy(world);
  txs_device_destroy(device);
  return 0;
}
