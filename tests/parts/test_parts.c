// A part from outside the library, with a texture, a pass and a chunk: a stain on each texel that a
// particle has been in.
#include "api/parts.h"
#include "sim/passes.h"
#include "support.h"

#include <string.h>
#include <xxhash.h>

static const txs_part stains_part;
static bool *is_staining(const txs_world *world) { return txs_state(world, &stains_part); }

static const txs_resource stains = {"stains", 1, txs_world_area};

static txs_launch if_staining(const txs_world *world) {
  return (txs_launch){*is_staining(world) ? txs_world_area(world) : (txs_area){0}};
}

static const txs_pass_desc stain = {"stains",
                                    TXS_AFTER_TRACKING,
                                    .files = {"stain.glsl"},
                                    .inputs = {{&txs_cells}, {&stains}},
                                    .outputs = {{&stains}},
                                    .launch = if_staining};

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void __real_txs_shader_add_file(txs_shader *shader, txs_stage stage, const char *path);
void __wrap_txs_shader_add_file(txs_shader *shader, txs_stage stage, const char *path) {
  if (strcmp(path, "stain.glsl") != 0)
    __real_txs_shader_add_file(shader, stage, path);
  else
    txs_shader_add_text(
        shader, stage, path,
        "uvec4 gather(ivec2 texel) {\n"
        "  return texelFetch(stains, texel, 0) + uint(!isEmpty(texelFetch(cells, texel, 0)));\n"
        "}\n");
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static txs_result move_stains(txs_world *world, txs_archive *archive) {
  txs_area area = txs_world_area(world);
  uint32_t *words;
  TXS_TRY(txs_need(world, &stains));
  TXS_TRY(txs_read(world, &stains, area, &words));
  txs_archive_runs(archive, words, (size_t)area.width * area.height);
  txs_result result = txs_write(world, &stains, area, words, area.width);
  free(words);
  *is_staining(world) = true;
  return result;
}

static txs_result archive_stains(txs_world *world, txs_archive *archive) {
  return TXS_ON_GPU(world, move_stains(world, archive));
}

static bool in_use(const txs_world *world) { return *is_staining(world); }

static const txs_pass_desc *const passes[] = {&stain, NULL};
static const txs_part stains_part = {sizeof(bool), .passes = passes, .archive = archive_stains,
                                     .chunk = "stains", .in_use = in_use};

static const char SCENE[] = "[world]\nsize = 24 16\n[fill]\nmaterial = sand\nrect = 4 2 12 6\n";
static txs_device *staining_device;

static int open_staining_device(void **state) {
  static const txs_part *parts[64];
  int count = 0;
  for (; txs_parts[count]; count++) parts[count] = txs_parts[count];
  parts[count] = &stains_part;
  return (void)state, txs_open_device(&(txs_device_desc){0}, parts, &staining_device);
}

static int close_all(void **state) {
  txs_device_destroy(staining_device);
  return close_devices(state);
}

typedef struct saved {
  void *bytes;
  size_t size;
} saved;

static saved save(txs_world *world) {
  saved file;
  assert_ok(txs_world_save_memory(world, &file.bytes, &file.size));
  return file;
}

static txs_world *open_with_stains(const void *bytes, size_t size, txs_backend backend) {
  txs_world *world;
  assert_ok(txs_world_load_memory(staining_device, "world", bytes, size,
                                  &(txs_load_options){backend}, &world));
  return world;
}

static uint64_t sum_of_stains(txs_world *world) {
  uint32_t *words;
  uint64_t sum = 0;
  assert_ok(TXS_ON_GPU(world, txs_read(world, &stains, txs_world_area(world), &words)));
  for (int i = 0; i < world->desc.width * world->desc.height; i++) sum += words[i];
  free(words);
  return sum;
}

static void an_unused_part_changes_no_byte(void **state) {
  (void)state;
  txs_world *plain = load_text(SCENE),
            *other = open_with_stains(SCENE, strlen(SCENE), TXS_BACKEND_AUTO);
  assert_ok(txs_step(plain, 50));
  assert_ok(txs_step(other, 50));
  assert_int_equal(stats_of(other).hash, stats_of(plain).hash);
  saved first = save(plain), second = save(other);
  assert_int_equal(second.size, first.size);
  assert_memory_equal(second.bytes, first.bytes, first.size);
  assert_int_equal(((uint32_t *)second.bytes)[2], 1); // the version
  txs_free(first.bytes);
  txs_free(second.bytes);
  txs_world_destroy(plain);
  txs_world_destroy(other);
}

static void its_pass_and_chunk_follow_it_on_every_path(void **state) {
  (void)state;
  txs_world *world = open_with_stains(SCENE, strlen(SCENE), TXS_BACKEND_FRAGMENT);
  uint64_t unstained = stats_of(world).hash, particles = stats_of(world).particles;
  *is_staining(world) = true;
  assert_int_not_equal(stats_of(world).hash, unstained);
  assert_ok(txs_step(world, 7));
  saved file = save(world);
  assert_int_equal(((uint32_t *)file.bytes)[2], 2);
  assert_ok(txs_step(world, 20));
  assert_int_equal(sum_of_stains(world), 27 * particles);
  for (txs_backend backend = TXS_BACKEND_FRAGMENT; backend <= TXS_BACKEND_COMPUTE + HAS_WEBGPU;
       backend++) {
    txs_world *copy = open_with_stains(file.bytes, file.size, backend);
    assert_ok(txs_step(copy, 9));
    assert_ok(txs_set_backend(copy, TXS_BACKEND_COMPUTE));
    assert_ok(txs_step(copy, 11));
    assert_int_equal(sum_of_stains(copy), 27 * particles);
    assert_int_equal(stats_of(copy).hash, stats_of(world).hash);
    txs_world_destroy(copy);
  }
  txs_free(file.bytes);
  txs_world_destroy(world);
}

enum {
  HEADER = 32,
  CHECKSUM_AT = 24,
  NAME_AT = HEADER + 8,
  SIZE_AT = NAME_AT + sizeof "stains" - 1
};

static void expect_refusal(txs_device *device, saved file, size_t at, int change,
                           const char *text) {
  char *bytes = file.bytes;
  txs_world *world = NULL;
  bytes[at] = (char)(bytes[at] + change);
  memcpy(bytes + CHECKSUM_AT, &(uint64_t){XXH3_64bits(bytes + HEADER, file.size - HEADER)}, 8);
  assert_fails(txs_world_load_memory(device, "x.txs", bytes, file.size, NULL, &world),
               TXS_ERROR_INPUT, text);
  assert_null(world);
  bytes[at] = (char)(bytes[at] - change);
}

static void a_chunk_that_is_unknown_or_damaged_is_refused(void **state) {
  (void)state;
  txs_world *world = open_with_stains(SCENE, strlen(SCENE), TXS_BACKEND_AUTO);
  *is_staining(world) = true;
  saved file = save(world);
  expect_refusal(device_for(TXS_API_GL), file, 0, 0,
                 "x.txs: the snapshot has a chunk named 'stains'");
  expect_refusal(staining_device, file, NAME_AT, 1, "chunk named 'ttains'");
  expect_refusal(staining_device, file, NAME_AT, -'a', "damaged");
  expect_refusal(staining_device, file, SIZE_AT + 4, 1, "damaged");
  expect_refusal(staining_device, file, SIZE_AT + 8, 1, "damaged"); // a run that is too long
  expect_refusal(staining_device, file, HEADER, 1, "damaged");
  txs_free(file.bytes);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_unused_part_changes_no_byte),
      cmocka_unit_test(its_pass_and_chunk_follow_it_on_every_path),
      cmocka_unit_test(a_chunk_that_is_unknown_or_damaged_is_refused),
  };
  return cmocka_run_group_tests(tests, open_staining_device, close_all);
}
