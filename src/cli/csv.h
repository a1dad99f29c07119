// Text and results as CSV.
#ifndef TXS_CLI_CSV_H
#define TXS_CLI_CSV_H

#include "cli/json.h"

#include <stdio.h>

// One cell, which a spreadsheet shows as text and never runs.
void write_csv_text(FILE *file, const char *text);

// The keys of add_timing and add_device.
#define TIMING_COLUMNS "ms_per_step,ms_low,ms_high,batches,particle_steps_per_second"
#define DEVICE_COLUMNS "device,webgpu_adapter,note"

// Writes `heading`, then a row for each entry of the list that `results` calls `rows`. A column is
// a key of the entry, or failing that of `results`; "a.b" is the key b within a.
// As print_json does, it deletes `results`, and fails unless they are `whole`.
status write_json_as_csv(const char *path, cJSON *results, bool whole, const char *rows,
                         const char *heading);

#endif
