#include "fuzz.h"

#include "base/names.h"
#include "pictures/formats.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long fuzz_accepted;

static const char clean_table[] = "id,material,x,y\n7,ball,2.5,3.5\n,sand,4,4\n";
static const void *table = clean_table;
static size_t table_size = sizeof clean_table - 1;

void fuzz_set_table(const uint8_t *bytes, size_t size) {
  table = bytes;
  table_size = size;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name
txs_result __wrap_txs_read_file(const char *path, txs_input_check *check, txs_bytes *bytes) {
  static const char hook[] = "ivec2 hookForce(Particle p) { return ivec2(1); } // steady\n";
  uint8_t pixels[3 * 2 * TXS_CHANNELS];
  memset(pixels, 200, sizeof pixels);
  if (txs_name_ends_with(path, ".csv"))
    txs_bytes_append(bytes, table, table_size);
  else if (txs_name_ends_with(path, ".glsl"))
    txs_bytes_append(bytes, hook, sizeof hook - 1);
  else if (txs_name_ends_with(path, ".png"))
    TXS_TRY(txs_stb_encode_png(&(txs_picture){3, 2, pixels}, bytes));
  else
    return TXS_FAIL(TXS_ERROR_INPUT, "cannot read it: there is no such file");
  return check(bytes->data, bytes->size);
}

static void require(bool holds, const char *promise) {
  if (holds) return;
  fprintf(stderr, "broken: %s (the latest message: %s)\n", promise, txs_error_message());
  abort();
}

static void use(txs_device *device, txs_world *world) {
  void *saved;
  size_t size;
  txs_world *copy;
  require(txs_step(world, 2) == TXS_OK, "a world that loads steps");
  require(txs_world_save_memory(world, &saved, &size) == TXS_OK, "it saves");
  require(txs_world_load_memory(device, "copy.txs", saved, size, NULL, &copy) == TXS_OK,
          "its save opens");
  txs_world_destroy(copy);
  txs_free(saved);
}

void fuzz_load(const char *name, const void *bytes, size_t size) {
  txs_device *device;
  txs_world *world = NULL;
  require(txs_device_create(NULL, &device) == TXS_OK, "there is a device");
  txs_result result = txs_world_load_memory(device, name, bytes, size, NULL, &world);
  if (result == TXS_OK) {
    fuzz_accepted++;
    use(device, world);
  } else {
    require(result == TXS_ERROR_INPUT || result == TXS_ERROR_LIMIT || result == TXS_ERROR_SHADER,
            "a bad file is bad input");
    require(strncmp(txs_error_message(), name, strlen(name)) == 0, "a refusal names the file");
    require(world == NULL, "a refusal makes no world");
  }
  txs_world_destroy(world);
  txs_device_destroy(device);
}
