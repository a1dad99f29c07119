#include "scene/csv.h"

#include "base/text.h"

// Moves a quoted stretch down to `*to`, without its quotes. It may hold delimiters and lines.
static txs_result unquote(txs_csv *csv, char **to) {
  for (csv->rest++; csv->rest[0] != '"' || csv->rest[1] == '"'; csv->rest++) {
    if (!*csv->rest) return TXS_FAIL(TXS_ERROR_INPUT, "a quote is never closed");
    if (*csv->rest == '"') csv->rest++;
    if (*csv->rest == '\n') csv->lines_read++;
    *(*to)++ = *csv->rest;
  }
  csv->rest++;
  return TXS_OK;
}

static txs_result add_cell(txs_csv *csv, bool *more) {
  while (*csv->rest == ' ' || (*csv->rest == '\t' && csv->delimiter != '\t')) csv->rest++;
  char *cell = csv->rest, *end = cell;
  if (*cell == '"') TXS_TRY(unquote(csv, &end));
  while (*csv->rest && *csv->rest != csv->delimiter && *csv->rest != '\n') *end++ = *csv->rest++;
  *more = *csv->rest == csv->delimiter;
  if (*csv->rest) csv->rest++;
  *end = '\0';
  TXS_TRY(txs_reserve(&csv->cells, &csv->cell_capacity, csv->cell_count + 1, sizeof *csv->cells));
  csv->cells[csv->cell_count++] = txs_trim(cell);
  return TXS_OK;
}

txs_result txs_csv_next_row(txs_csv *csv) {
  csv->line = ++csv->lines_read;
  csv->cell_count = 0;
  for (bool more = true; more;) TXS_TRY(add_cell(csv, &more));
  while (csv->cell_count && !*csv->cells[csv->cell_count - 1]) csv->cell_count--;
  return TXS_OK;
}
