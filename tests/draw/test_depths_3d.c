// A world of voxels in the caller's framebuffer: its depths, its cost, and the caller's state.
#include "front.h"
#include "screen.h"

static screen window;
static GLuint depth_texture;

static int open_screen(void **state) {
  if (screen_open(&window, studio_api, PIXELS, PIXELS) != TXS_OK) return 1;
  *state = window.device;
  CALL_GL(GenTextures, GENTEXTURES)(1, &depth_texture);
  CALL_GL(BindTexture, BINDTEXTURE)(GL_TEXTURE_2D, depth_texture);
  PFNGLTEXIMAGE2DPROC upload = CALL_GL(TexImage2D, TEXIMAGE2D);
  upload(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, PIXELS, PIXELS, 0, GL_DEPTH_COMPONENT,
         GL_UNSIGNED_INT, NULL);
  // As a shadow map is set, and with the default filter, which asks for mipmaps.
  PFNGLTEXPARAMETERIPROC set = CALL_GL(TexParameteri, TEXPARAMETERI);
  set(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  PFNGLFRAMEBUFFERTEXTURE2DPROC attach = CALL_GL(FramebufferTexture2D, FRAMEBUFFERTEXTURE2D);
  attach(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_texture, 0);
  return 0;
}

static int close_screen(void **state) {
  (void)state;
  screen_close(&window);
  return 0;
}

static void clear_to_green(float depth) {
  CALL_GL(ClearBufferfv, CLEARBUFFERFV)(GL_COLOR, 0, (GLfloat[]){0, 1, 0, 1});
  CALL_GL(ClearBufferfv, CLEARBUFFERFV)(GL_DEPTH, 0, &depth);
}

// From the top left.
static const uint8_t *seen_at(int x, int y) {
  static uint8_t pixel[4];
  CALL_GL(ReadPixels, READPIXELS)(x, PIXELS - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
  return pixel;
}

static bool is_green(int x, int y) { return seen_at(x, y)[G] == 255 && seen_at(x, y)[R] == 0; }

static txs_depth_picture depths_now(void) {
  txs_depth_picture depths = {0};
  assert_ok(txs_depth_capture(window.device, depth_texture, PIXELS, PIXELS, &depths));
  return depths;
}

// From the front.
static double z_at(int x, int y) {
  txs_depth_picture depths = depths_now();
  double z = depths.values[y * PIXELS + x] * 64.0 - 16;
  txs_depth_free(&depths);
  return z;
}

static GLint setting(GLenum name) {
  GLint value = -1;
  CALL_GL(GetIntegerv, GETINTEGERV)(name, &value);
  return value;
}

static void the_callers_depths_hide_and_are_hidden(void **state) {
  txs_world *world = studio_like(*state, CUBE);
  place(world, (txs_spawn_desc){RED_GRAIN, .x = 8.125, .y = 6.125, .z = 18, .size = 6});
  place(world, (txs_spawn_desc){SMOKE, .x = 20, .y = 6, .z = 10});
  place(world, (txs_spawn_desc){SMOKE, .x = 28, .y = 6, .z = 20});
  wall(world, txs_box(2, 14, 5, 8, 6, 1));
  wall(world, txs_box(2, 24, 20, 8, 6, 1));
  paint(world, txs_box(16, 22, 8, 14, 10, 4), BLUE_LIQUID);
  txs_draw_3d_desc desc = from_the_front();
  clear_to_green(0.5F); // z = 16, which cuts the sphere in a circle of radius sqrt(5)
  assert_ok(txs_draw_3d(world, &desc));
  assert_near(z_at(32, 24), 15, 0.01);
  assert_near(z_at(32 + 2 * SCALE, 24), 18 - sqrt(5), 0.01);
  assert_false(is_green(32 + 2 * SCALE, 24));
  assert_true(is_green(32 + 10, 24));
  assert_near(z_at(32 + 10, 24), 16, 0.001);
  assert_near(z_at(24, 68), 4.9, 0.02);
  assert_true(is_green(24, 108));
  assert_near(z_at(92, 108), 8, 0.7);
  // A gas is hidden, but hides nothing.
  assert_false(is_green(80, 24));
  assert_near(z_at(80, 24), 16, 0.001);
  assert_true(is_green(112, 24));
  txs_world_destroy(world);
}

static void the_callers_state_is_neither_used_nor_changed(void **state) {
  static const GLenum names[] = {
      GL_DEPTH_FUNC, GL_DEPTH_WRITEMASK, GL_DEPTH_TEST,         GL_POLYGON_OFFSET_FILL,
      GL_CULL_FACE,  GL_BLEND,           GL_TEXTURE_BINDING_2D, GL_DRAW_FRAMEBUFFER_BINDING};
  txs_world *world = studio_like(*state, CUBE);
  wall(world, txs_box(8, 8, 8, 16, 16, 16));
  clear_to_green(1);
  CALL_GL(DepthFunc, DEPTHFUNC)(GL_NEVER);
  CALL_GL(DepthMask, DEPTHMASK)(GL_FALSE);
  CALL_GL(Enable, ENABLE)(GL_CULL_FACE);
  CALL_GL(Enable, ENABLE)(GL_POLYGON_OFFSET_FILL);
  CALL_GL(PolygonOffset, POLYGONOFFSET)(0, 1e6F);
  GLint before[COUNT(names)];
  for (size_t i = 0; i < COUNT(names); i++) before[i] = setting(names[i]);

  txs_draw_3d_desc desc = from_the_front();
  assert_ok(txs_draw_3d(world, &desc));
  assert_near(z_at(64, 64), 7.9, 0.02);
  // With a background, it fills its own part and leaves the depths alone.
  desc.overlay = false;
  desc.background = BLACK;
  desc.width = desc.height = 16;
  desc.left = 4;
  assert_ok(txs_draw_3d(world, &desc));
  assert_true(seen_at(4, 127)[G] == 0 && seen_at(12, 120)[B] > 20 && is_green(3, 127) &&
              is_green(20, 127) && is_green(4, 111));
  assert_near(z_at(12, 120), 48, 0.001);
  for (size_t i = 0; i < COUNT(names); i++) assert_int_equal(setting(names[i]), before[i]);
  assert_int_equal(CALL_GL(GetError, GETERROR)(), GL_NO_ERROR);
  CALL_GL(DepthMask, DEPTHMASK)(GL_TRUE);
  txs_world_destroy(world);
}

static void a_bad_depth_texture_is_an_error(void **state) {
  GLuint colors;
  CALL_GL(GenTextures, GENTEXTURES)(1, &colors);
  CALL_GL(BindTexture, BINDTEXTURE)(GL_TEXTURE_2D, colors);
  PFNGLTEXIMAGE2DPROC upload = CALL_GL(TexImage2D, TEXIMAGE2D);
  upload(GL_TEXTURE_2D, 0, GL_RGBA8, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  txs_depth_picture depths = {0};
  assert_fails(txs_depth_capture(*state, colors, 4, 4, &depths), TXS_ERROR_ARGUMENT, "no depths");
  assert_fails(txs_depth_capture(*state, 9999, 4, 4, &depths), TXS_ERROR_HANDLE, "9999");
  assert_fails(txs_depth_capture(*state, depth_texture, 4, PIXELS, &depths), TXS_ERROR_ARGUMENT,
               "not 4 x 128");
  assert_null(depths.values);
  assert_int_equal(CALL_GL(GetError, GETERROR)(), GL_NO_ERROR);
}

// How far along a ray, as a share of it, the nearest sphere is; or infinity.
static double first_hit(const particle_list *all, const txs_ray_desc *ray) {
  double dx = ray->x2 - ray->x, dy = ray->y2 - ray->y, dz = ray->z2 - ray->z;
  double square = dx * dx + dy * dy + dz * dz, nearest = INFINITY;
  for (const txs_particle *p = all->items; p < all->items + all->count; p++) {
    double x = p->x - ray->x, y = p->y - ray->y, z = p->z - ray->z;
    double along = (x * dx + y * dy + z * dz) / square;
    double half = along * along - (x * x + y * y + z * z - p->size * p->size / 4) / square;
    if (half > 0 && along > 0) nearest = fmin(nearest, along - sqrt(half));
  }
  return nearest;
}

// In voxels in front of the eye.
static double ahead_at(const txs_sight *sight, const txs_ray_desc *ray, double share) {
  return -(sight->view[2] * (ray->x + share * (ray->x2 - ray->x)) +
           sight->view[6] * (ray->y + share * (ray->y2 - ray->y)) +
           sight->view[10] * (ray->z + share * (ray->z2 - ray->z)) + sight->view[14]);
}

static void a_heap_has_the_depths_that_rays_find(void **state) {
  txs_world *world = studio_like(*state, (txs_world_desc){37, 29, .depth = 33});
  paint(world, txs_box(0, 9, 0, 37, 20, 33), RED_GRAIN);
  txs_shape cave = txs_line_3d(0, 16, 3, 30, 22, 30, 9);
  assert_ok(txs_erase(world, &cave, 0));
  for (int i = 0; i < 4; i++)
    place(world,
          (txs_spawn_desc){RED_GRAIN, .x = 4 + 9 * i, .y = 4, .z = 9 * i + 3, .size = 3 + i});
  particle_list all = particles_of(world);
  uint64_t seed = 5;
  int hits = 0, misses = 0;
  for (int view = 0; view < 8; view++) {
    txs_camera camera = {45 * view + 10, random_between(&seed, -80, 80), view % 2 ? 34 : 70,
                         .fov = 55};
    txs_draw_3d_desc desc = {PIXELS, PIXELS, .camera = &camera, .overlay = true};
    txs_sight sight;
    assert_ok(txs_draw_resolve_3d(world, &desc, &sight));
    clear_to_green(1);
    assert_ok(txs_draw_3d(world, &desc));
    txs_depth_picture depths = depths_now();
    for (int i = 0; i < 250; i++) {
      int x = random_below(&seed, PIXELS), y = random_below(&seed, PIXELS);
      txs_ray_desc ray = {0};
      assert_ok(txs_ray_through(world, &desc, x + 0.5, y + 0.5, &ray));
      double share = first_hit(&all, &ray), depth = depths.values[y * PIXELS + x];
      double drawn = sight.projection[14] / (2 * depth - 1 + sight.projection[10]);
      hits += isfinite(share);
      misses += isfinite(share) ? fabs(drawn - ahead_at(&sight, &ray, share)) > 0.05 : depth < 1;
    }
    txs_depth_free(&depths);
  }
  // A regular fill has a few straight channels, and a ray may graze a sphere.
  assert_true(hits > 800);
  assert_between(misses, 0, 0.01 * hits);
  free(all.items);
  txs_world_destroy(world);
}

static GLuint quads_drawn(txs_world *world, txs_camera camera) {
  GLuint query, triangles;
  txs_draw_3d_desc desc = {PIXELS, PIXELS, .camera = &camera, .overlay = true};
  assert_ok(txs_finish(world));
  CALL_GL(GenQueries, GENQUERIES)(1, &query);
  CALL_GL(BeginQuery, BEGINQUERY)(GL_PRIMITIVES_GENERATED, query);
  assert_ok(txs_draw_3d(world, &desc));
  CALL_GL(EndQuery, ENDQUERY)(GL_PRIMITIVES_GENERATED);
  CALL_GL(GetQueryObjectuiv, GETQUERYOBJECTUIV)(query, GL_QUERY_RESULT, &triangles);
  return triangles / 2;
}

static void buried_and_unseen_particles_get_no_quads(void **state) {
  txs_world *world = studio_like(*state, (txs_world_desc){48, 48, .depth = 48});
  paint(world, txs_box(0, 0, 0, 48, 48, 48), RED_GRAIN);
  double particles = (double)stats_of(world).particles;
  // Three faces, four voxels thick, are 23% of the cube.
  assert_between(quads_drawn(world, (txs_camera){45, 35}) / particles, 0.2, 0.4);
  assert_between(quads_drawn(world, (txs_camera){.distance = 60, .x = 500}), 0, 10);
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_callers_depths_hide_and_are_hidden),
      cmocka_unit_test(the_callers_state_is_neither_used_nor_changed),
      cmocka_unit_test(a_bad_depth_texture_is_an_error),
      cmocka_unit_test(a_heap_has_the_depths_that_rays_find),
  };
  // GL ES 3.0 cannot count primitives.
  const struct CMUnitTest costs[] = {cmocka_unit_test(buried_and_unseen_particles_get_no_quads)};
  studio_api = api_named(argc, argv);
  int failed = cmocka_run_group_tests(tests, open_screen, close_screen);
  if (studio_api == TXS_API_GL) failed += cmocka_run_group_tests(costs, open_screen, close_screen);
  return failed;
}
