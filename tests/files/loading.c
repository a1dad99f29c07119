#include "loading.h"

#include <stdio.h>
#include <string.h>

static txs_world *latest_world;
static txs_device *warning_device;
static char warnings[4096];

int stop_loading(void **state) {
  txs_world_destroy(latest_world);
  txs_device_destroy(warning_device);
  return close_devices(state) || leave_scratch(state);
}

txs_world *load_with(const char *source, const txs_load_options *options) {
  txs_world_destroy(latest_world);
  latest_world = NULL;
  assert_ok(txs_world_load(device_for(TXS_API_GL), source, options, &latest_world));
  return latest_world;
}

txs_world *load(const char *source) { return load_with(source, NULL); }

txs_world *load_scene(const char *text) {
  write_text("scene.ini", text);
  return load("scene.ini");
}

static void note_warning(const char *message, void *user) {
  (void)user;
  size_t used = strlen(warnings);
  snprintf(warnings + used, sizeof warnings - used, "%s\n", message);
}

const char *warnings_of(const char *source, const txs_load_options *options) {
  if (!warning_device)
    assert_ok(txs_device_create(&(txs_device_desc){.on_warning = note_warning}, &warning_device));
  warnings[0] = '\0';
  txs_world *world;
  assert_ok(txs_world_load(warning_device, source, options, &world));
  txs_world_destroy(world);
  return warnings;
}

size_t count_in(txs_world *world, int x, int y, int width, int height) {
  txs_query query;
  assert_ok(txs_ask_region(world, x, y, width, height, &query));
  return answer_to(world, query).particle_count;
}

void assert_refused(const char *source, txs_result code, const char *place, const char *cause) {
  txs_world *world = NULL;
  txs_result result = txs_world_load(device_for(TXS_API_GL), source, NULL, &world);
  if (result == TXS_OK) fail_msg("%s was loaded, despite: %s %s", source, place, cause);
  assert_null(world);
  const char *message = txs_error_message();
  if (result != code || strncmp(message, place, strlen(place)) != 0)
    fail_msg("expected code %d at \"%s\", but got %d: %s", code, place, result, message);
  assert_contains(message, cause);
}
