#include "cli/csv.h"

#include "base/output.h"

#include <string.h>

// A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first.
void write_csv_text(FILE *file, const char *text) {
  bool formula = *text && strchr("=+-@'\t\r", text[strspn(text, " ")]);
  bool quoted = strpbrk(text, ",;\"\t\r\n") != NULL;
  if (quoted) fputc('"', file);
  if (formula) fputc('\'', file);
  for (; *text; text++) {
    if (*text == '"') fputc('"', file);
    fputc(*text, file);
  }
  if (quoted) fputc('"', file);
}

// The column's name ends at a comma.
static const cJSON *value_in(const cJSON *object, const char *column) {
  do {
    char key[64];
    int length = (int)strcspn(column, ".,");
    snprintf(key, sizeof key, "%.*s", length, column);
    object = cJSON_GetObjectItemCaseSensitive(object, key);
    column += length;
  } while (*column++ == '.');
  return object;
}

static void write_row(FILE *file, const cJSON *results, const cJSON *row, const char *heading) {
  for (const char *column = heading; column;) {
    const cJSON *value = value_in(row, column);
    if (!value) value = value_in(results, column);
    if (cJSON_IsString(value)) write_csv_text(file, cJSON_GetStringValue(value));
    if (cJSON_IsNumber(value)) fprintf(file, "%.12g", cJSON_GetNumberValue(value));
    column = strchr(column, ',');
    fputc(column ? *column++ : '\n', file);
  }
}

static status write_table(const char *path, const cJSON *results, const char *rows,
                          const char *heading) {
  txs_output output;
  TRY(cannot_write(path, txs_output_open(&output, path)));
  fprintf(output.file, "%s\n", heading);
  const cJSON *list = value_in(results, rows), *row;
  cJSON_ArrayForEach(row, list) write_row(output.file, results, row, heading);
  return cannot_write(path, txs_output_commit(&output));
}

status write_json_as_csv(const char *path, cJSON *results, bool whole, const char *rows,
                         const char *heading) {
  status result =
      whole ? write_table(path, results, rows, heading) : FAIL(STATUS_FAILED, "out of memory");
  cJSON_Delete(results);
  return result;
}
