#include "cli/json.h"

#include "cli/figures.h"

#include <stdio.h>

bool add_count(cJSON *object, const char *name, uint64_t count) {
  return cJSON_AddNumberToObject(object, name, (double)count);
}

bool add_hash(cJSON *object, uint64_t hash) {
  char digits[17];
  snprintf(digits, sizeof digits, HASH_FORMAT, hash);
  return cJSON_AddStringToObject(object, "hash", digits);
}

bool add_timing(cJSON *object, const timing *time, uint64_t particles) {
  return cJSON_AddNumberToObject(object, "ms_per_step", time->median) &&
         cJSON_AddNumberToObject(object, "ms_low", time->low) &&
         cJSON_AddNumberToObject(object, "ms_high", time->high) &&
         add_count(object, "batches", time->batches) &&
         cJSON_AddNumberToObject(object, "particle_steps_per_second", pace_of(time, particles));
}

bool add_device(cJSON *object, const txs_device_info *device) {
  const char *note = ratio_caveat(device);
  return cJSON_AddStringToObject(object, "device", device->name) &&
         (!device->webgpu_adapter ||
          cJSON_AddStringToObject(object, "webgpu_adapter", device->webgpu_adapter)) &&
         (!note || cJSON_AddStringToObject(object, "note", note));
}

cJSON *add_entry(cJSON *list) {
  cJSON *entry = list ? cJSON_CreateObject() : NULL;
  return cJSON_AddItemToArray(list, entry) ? entry : NULL;
}

status print_json(cJSON *object, bool whole) {
  char *text = whole ? cJSON_PrintUnformatted(object) : NULL;
  cJSON_Delete(object);
  if (!text) return FAIL(STATUS_FAILED, "out of memory");
  puts(text);
  cJSON_free(text);
  return STATUS_DONE;
}

bool add_depth(cJSON *object, int depth) { return !depth || add_count(object, "depth", depth); }
