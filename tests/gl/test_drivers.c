// Other people's drivers, imitated by a loader that stands between the library and Mesa.
#include "draw/screen.h"
#include "support.h"

#include <string.h>

static struct quirks {
  const char *version;         // in place of the driver's
  const char *wrong, *instead; // in each shader
  GLenum wrong_stage;          // 0 for all
  GLint texture_side;
  const char *renderer;
} quirks;

static struct {
  GLsizei most_vertices;
  int sampler_precisions, shaders, safe_abs;
} seen;

static const GLubyte *get_string(GLenum name) {
  if (name == GL_RENDERER && quirks.renderer) return (const GLubyte *)quirks.renderer;
  return name == GL_VERSION && quirks.version ? (const GLubyte *)quirks.version
                                              : CALL_GL(GetString, GETSTRING)(name);
}

static void get_integer(GLenum name, GLint *value) {
  CALL_GL(GetIntegerv, GETINTEGERV)(name, value);
  if (name == GL_MAX_TEXTURE_SIZE && quirks.texture_side) *value = quirks.texture_side;
}

static void shader_source(GLuint shader, GLsizei count, const GLchar *const *texts,
                          const GLint *lengths) {
  assert_true(count == 1 && !lengths);
  GLint stage;
  CALL_GL(GetShaderiv, GETSHADERIV)(shader, GL_SHADER_TYPE, &stage);
  bool spoils = quirks.wrong && (!quirks.wrong_stage || (GLenum)stage == quirks.wrong_stage);
  const char *at = spoils ? strstr(*texts, quirks.wrong) : NULL;
  const char *parts[] = {*texts, at ? quirks.instead : "", at ? at + strlen(quirks.wrong) : ""};
  CALL_GL(ShaderSource, SHADERSOURCE)(shader, 3, parts, (GLint[]){at ? at - *texts : -1, -1, -1});
  seen.shaders++;
  seen.sampler_precisions += strstr(*texts, "precision highp sampler2D") != NULL;
  seen.safe_abs += strstr(*texts, "#define abs") != NULL;
}

static void draw_arrays(GLenum mode, GLint first, GLsizei count) {
  if (count > seen.most_vertices) seen.most_vertices = count;
  if (count < 1000000)
    CALL_GL(DrawArrays, DRAWARRAYS)(mode, first, count); // more would take minutes
}

static void *load(const char *name) {
  if (strcmp(name, "glGetString") == 0) return (void *)get_string;
  if (strcmp(name, "glGetIntegerv") == 0) return (void *)get_integer;
  if (strcmp(name, "glShaderSource") == 0) return (void *)shader_source;
  if (strcmp(name, "glDrawArrays") == 0) return (void *)draw_arrays;
  return strncmp(name, "glDrawArraysInstanced", 21) == 0 ? NULL : screen_function(name);
}

static txs_result open_with(struct quirks wanted, txs_device **device) {
  quirks = wanted;
  memset(&seen, 0, sizeof seen);
  return txs_device_create(&(txs_device_desc){load}, device);
}

static void short_integers_are_refused_by_name(void **state) {
  (void)state;
  const struct quirks drivers[] = {
      {.wrong = "stir(s);", "s.bits &= 0xFFFFu; stir(s);"},
      {.wrong = "stir(s);", "stir(s); s.pair = s.pair << 16 >> 16;"},
      {.wrong = "abs(s.negative) /", "s.negative /"},
      {.wrong = "stir(s);", "s.negative &= 0xFFFF; stir(s);", GL_COMPUTE_SHADER},
  };
  for (size_t i = 0; i < COUNT(drivers); i++) {
    txs_device *device = NULL;
    assert_fails(open_with(drivers[i], &device), TXS_ERROR_UNAVAILABLE,
                 (const char *)get_string(GL_RENDERER));
    assert_non_null(strstr(txs_error_message(), drivers[i].wrong_stage ? "compute" : "fragment"));
    assert_null(device);
  }
}

static uint64_t hash_after_play(txs_device *device) {
  txs_world *world;
  txs_picture picture;
  assert_ok(txs_world_create(
      device, &(txs_world_desc){40, 24, 30, 200, .backend = TXS_BACKEND_FRAGMENT}, &world));
  fill(world, "sand", txs_rect(2, 8, 20, 14));
  assert_ok(txs_step(world, 300));
  assert_ok(
      txs_draw_picture(world, &(txs_draw_desc){80, 48, .renderer = TXS_RENDERER_QUADS}, &picture));
  txs_picture_free(&picture);
  uint64_t hash = stats_of(world).hash;
  txs_world_destroy(world);
  txs_device_destroy(device);
  return hash;
}

static void an_intel_mac_gets_its_own_abs_and_the_same_bits(void **state) {
  (void)state;
  txs_device *device;
  assert_ok(open_with((struct quirks){0}, &device));
  uint64_t usual = hash_after_play(device);
  assert_true(seen.shaders > 10 && seen.safe_abs == 0);
  assert_int_equal(seen.sampler_precisions, 0); // AMD's Windows driver refuses them
  assert_ok(open_with((struct quirks){"4.1 INTEL-18.8.4"}, &device));
  assert_int_equal(hash_after_play(device), usual);
  assert_int_equal(seen.safe_abs, seen.shaders);
}

// Stone sleeps, while sand is thrown at it across vacant blocks and the corners of tiles.
static uint64_t hash_after_throws(txs_device *device, txs_world_desc desc, txs_backend backend) {
  txs_world *world;
  desc.backend = backend;
  assert_ok(txs_world_create(device, &desc, &world));
  fill(world, "stone", txs_rect(0, 44, desc.width, 6));
  for (int round = 0; round < 3; round++) {
    txs_shape clump = txs_circle(28 + 32 * round, 30, 5);
    txs_paint_desc thrown = {material_named(world, "sand"), 450 - 400 * round, 440};
    assert_ok(txs_paint(world, &clump, &thrown));
    assert_ok(txs_step(world, 11));
  }
  uint64_t hash = stats_of(world).hash;
  txs_world_destroy(world);
  return hash;
}

// Those are 512 invocations without sleep, 256 with it, and 128 that also pass over vacant blocks.
static void a_desktop_gpus_kinds_of_group_give_the_same_bits(void **state) {
  (void)state;
  txs_device *device;
  txs_device_info info;
  assert_ok(open_with((struct quirks){.renderer = "A desktop GPU"}, &device));
  assert_ok(txs_device_get_info(device, &info));
  assert_false(info.software);
  const txs_world_desc descs[] = {{131, 70}, {501, 165}, {1003, 515}};
  for (size_t i = 0; i < COUNT(descs); i++)
    assert_int_equal(hash_after_throws(device, descs[i], TXS_BACKEND_COMPUTE),
                     hash_after_throws(device, descs[i], TXS_BACKEND_FRAGMENT));
  txs_device_destroy(device);
}

static void the_largest_world_that_is_promised_fits(void **state) {
  (void)state;
  txs_device *device;
  txs_device_info info;
  txs_world *world;
  assert_ok(open_with((struct quirks){.texture_side = 1024}, &device));
  assert_ok(txs_device_get_info(device, &info));
  assert_int_equal(info.max_world_side, 965); // with an eighth more slots, 1024 * sqrt(8 / 9)
  assert_fails(txs_world_create(device, &(txs_world_desc){966, 966}, &world), TXS_ERROR_LIMIT,
               "is 1024");
  const txs_world_desc fitting[] = {{965, 965, .backend = TXS_BACKEND_FRAGMENT},
                                    {965, 965, .backend = TXS_BACKEND_COMPUTE},
                                    {1024, 300, .backend = TXS_BACKEND_FRAGMENT},
                                    {1024, 300, .backend = TXS_BACKEND_COMPUTE}};
  for (size_t i = 0; i < COUNT(fitting); i++) {
    assert_ok(txs_world_create(device, &fitting[i], &world));
    assert_ok(txs_step(world, 1));
    txs_world_destroy(world);
  }
  txs_device_destroy(device);
}

static void leave_empty(int y, txs_settler *row, void *user) { (void)y, (void)row, (void)user; }

static void no_draw_is_too_long_for_firefox(void **state) {
  (void)state;
  txs_device *device;
  txs_world *world;
  assert_ok(open_with((struct quirks){0}, &device));
  assert_ok(txs_world_create(device, &(txs_world_desc){8192, 3700, .backend = TXS_BACKEND_FRAGMENT},
                             &world));
  assert_ok(txs_populate(world, leave_empty, NULL)); // which draws a point for each texel
  assert_between(seen.most_vertices, 1e6, 30e6);
  txs_world_destroy(world);
  txs_device_destroy(device);
}

static bool visit_none(const txs_particle *particle, void *user) {
  fail_msg("particle %u was visited", particle->id);
  return user != NULL;
}

// As Mesa's compute shaders do when a hook's loop never ends, which would hang a real GPU.
static void a_driver_that_loses_particles_is_an_error(void **state) {
  (void)state;
  txs_device *device;
  txs_world *world;
  assert_ok(open_with(
      (struct quirks){.wrong = "moved = movePass(", "moved = uint(texel.x != 5) * movePass("},
      &device));
  // With sleep, the move pass would not come to stone.
  txs_world_desc desc = {16, 16, .backend = TXS_BACKEND_FRAGMENT, .no_sleep = true};
  assert_ok(txs_world_create(device, &desc, &world));
  fill(world, "stone", txs_rect(4, 4, 8, 8));
  assert_ok(txs_step(world, 1));
  txs_stats stats;
  void *bytes;
  size_t size;
  assert_fails(txs_get_stats(world, &stats), TXS_ERROR_DEVICE,
               "has 56 particles but should have 64");
  assert_fails(txs_world_save_memory(world, &bytes, &size), TXS_ERROR_DEVICE, "should have 64");
  assert_fails(txs_each_particle(world, visit_none, NULL), TXS_ERROR_DEVICE, "should have 64");
  txs_world_destroy(world);
  txs_device_destroy(device);
}

static screen context;
static int open_context(void **state) {
  return (void)state, screen_open(&context, TXS_API_GL, 1, 1);
}
static int close_context(void **state) { return (void)state, screen_close(&context), 0; }

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(short_integers_are_refused_by_name),
      cmocka_unit_test(an_intel_mac_gets_its_own_abs_and_the_same_bits),
      cmocka_unit_test(a_desktop_gpus_kinds_of_group_give_the_same_bits),
      cmocka_unit_test(the_largest_world_that_is_promised_fits),
      cmocka_unit_test(a_driver_that_loses_particles_is_an_error),
      cmocka_unit_test(no_draw_is_too_long_for_firefox),
  };
  return cmocka_run_group_tests(tests, open_context, close_context);
}
