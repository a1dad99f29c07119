#include "command.h"

#include <stdio.h>
#include <stdlib.h>

static cJSON *latest_json;

int start_commands(void **state) {
  if (!getenv("TEXELSAND") || enter_scratch(state) != 0) return -1;
  write_text("pile.ini", "[world]\nsize = 32 24\n[fill]\nrect = 10 8 12 12\nvelocity = 7 90\n");
  return 0;
}

int stop_commands(void **state) {
  cJSON_Delete(latest_json);
  return leave_scratch(state);
}

void texelsand(int status, const char *arguments) {
  int got = shell("\"$TEXELSAND\" >stdout 2>stderr %s", arguments);
  if (got != status)
    fail_msg("texelsand %s: exit %d, not %d: %s", arguments, got, status,
             read_back("stderr", NULL));
}

void assert_exits(int status, const char *arguments, const char *cause) {
  texelsand(status, arguments);
  assert_string_equal(read_back("stdout", NULL), "");
  assert_contains(read_back("stderr", NULL), cause);
}

const cJSON *json_from(int status, const char *command, const char *arguments) {
  char all[512];
  snprintf(all, sizeof all, "%s %s --json", command, arguments);
  texelsand(status, all);
  cJSON_Delete(latest_json);
  latest_json = cJSON_ParseWithOpts(read_back("stdout", NULL), NULL, 1);
  assert_true(cJSON_IsObject(latest_json));
  return latest_json;
}

const cJSON *run_json(const char *arguments) { return json_from(0, "run", arguments); }

const cJSON *part_of(const cJSON *object, const char *name) {
  const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, name);
  if (!item) fail_msg("no '%s'", name);
  return item;
}

double number_in(const cJSON *object, const char *name) {
  const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, name);
  if (!cJSON_IsNumber(item)) fail_msg("no number '%s'", name);
  return cJSON_GetNumberValue(item);
}

const char *text_in(const cJSON *object, const char *name) {
  const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, name));
  if (!text) fail_msg("no text '%s'", name);
  return text;
}

uint64_t hash_of(const char *arguments) {
  return strtoull(text_in(run_json(arguments), "hash"), NULL, 16);
}
