// What the commands' --json outputs share. Each `add` returns false when memory runs out.
#ifndef TXS_CLI_JSON_H
#define TXS_CLI_JSON_H

#include "cli/report.h"
#include "cli/timing.h"

#include <cJSON.h>
#include <inttypes.h>

#define HASH_FORMAT "%016" PRIx64

bool add_count(cJSON *object, const char *name, uint64_t count);
bool add_depth(cJSON *object, int depth); // only of a 3D world
bool add_hash(cJSON *object, uint64_t hash);
// The median as `ms_per_step`, with its spread.
bool add_timing(cJSON *object, const timing *time, uint64_t particles);
// The device's names, and a `note` if its figures need one.
bool add_device(cJSON *object, const txs_device_info *device);
// A new object at the end of a list, or null.
cJSON *add_entry(cJSON *list);

// Prints the object if it is `whole`, and deletes it.
status print_json(cJSON *object, bool whole);

#endif
