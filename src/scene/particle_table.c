#include "scene/particle_table.h"

#include "base/input.h"
#include "base/number.h"
#include "scene/table_header.h"
#include "scene/values.h"

#include <stdlib.h>
#include <string.h>

// What the numbers have shown of a point or a comma. "1,250" may be either a decimal or thousands.
typedef struct mark_use {
  bool decimal;
  const char *doubtful;
  int doubtful_line;
} mark_use;

typedef struct reader {
  const txs_device *device;
  const char *path;
  txs_csv csv;
  txs_table_header header;
  mark_use point, comma;
  bool warned_of_untitled;
} reader;

static const char *cell_at(const reader *from, txs_column which) {
  size_t place = from->header.place[which];
  return place && place <= from->csv.cell_count ? from->csv.cells[place - 1] : "";
}

static bool could_be_thousands(const char *cell) {
  static const char digits[] = "0123456789";
  cell += strspn(cell, "+-");
  size_t lead = strspn(cell, digits);
  return lead >= 1 && lead <= 3 && *cell != '0' && (cell[lead] == '.' || cell[lead] == ',') &&
         strspn(cell + lead + 1, digits) == 3 && !cell[lead + 4];
}

static txs_result read_number(reader *from, txs_column which, double *number) {
  const char *cell = cell_at(from, which);
  if (!*cell) return TXS_OK;
  char mark = strchr(cell, ',') ? ',' : '.';
  const char *end = txs_scan_number(cell, mark, number);
  if (!end || *end)
    return TXS_FAIL(TXS_ERROR_INPUT, "%s must be a number, not '%.80s'%s", txs_column_names[which],
                    cell, end ? "; write it with no unit or thousands separator" : "");
  mark_use *use = mark == ',' ? &from->comma : &from->point;
  if (!could_be_thousands(cell)) {
    use->decimal |= strchr(cell, mark) != NULL;
  } else if (!use->doubtful) {
    use->doubtful = cell;
    use->doubtful_line = from->csv.line;
  }
  return TXS_OK;
}

static txs_result check_marks(reader *from) {
  const mark_use *point = &from->point, *comma = &from->comma, *unsure = NULL;
  if (comma->doubtful && !comma->decimal && (point->decimal || from->csv.delimiter != ';'))
    unsure = comma;
  if (point->doubtful && !point->decimal && comma->decimal) unsure = point;
  if (!unsure) return TXS_OK;
  from->csv.line = unsure->doubtful_line;
  return TXS_FAIL(TXS_ERROR_INPUT,
                  "'%s' could be a decimal or thousands; use one decimal mark throughout, and no "
                  "thousands separator",
                  unsure->doubtful);
}

static txs_result read_id(reader *from, txs_id *id) {
  const char *cell = cell_at(from, TXS_COLUMN_ID);
  if (!*cell) return TXS_OK;
  if (could_be_thousands(cell))
    return TXS_FAIL(TXS_ERROR_INPUT, "id must be a whole number with no separator, not '%s'", cell);
  double number = 0;
  TXS_TRY(read_number(from, TXS_COLUMN_ID, &number));
  TXS_TRY(txs_check_whole("id", number, 1, TXS_MAX_ID));
  *id = (txs_id)number;
  return TXS_OK;
}

static txs_result read_row(reader *from, txs_particle_row *row) {
  if (from->csv.delimiter == ',' && from->csv.cell_count > from->header.width)
    return TXS_FAIL(TXS_ERROR_INPUT,
                    "the row has %zu cells but the header has %zu; decimal commas need ; or tabs "
                    "between the cells",
                    from->csv.cell_count, from->header.width);
  for (txs_column which = TXS_COLUMN_MATERIAL; which <= TXS_COLUMN_Y; which++)
    if (!*cell_at(from, which))
      return TXS_FAIL(TXS_ERROR_INPUT, "the row has no %s", txs_column_names[which]);
  *row = (txs_particle_row){.line = from->csv.line, .material = cell_at(from, TXS_COLUMN_MATERIAL)};
  TXS_TRY(read_id(from, &row->id));
  TXS_TRY(read_number(from, TXS_COLUMN_X, &row->x));
  TXS_TRY(read_number(from, TXS_COLUMN_Y, &row->y));
  TXS_TRY(read_number(from, TXS_COLUMN_VX, &row->vx));
  TXS_TRY(read_number(from, TXS_COLUMN_VY, &row->vy));
  TXS_TRY(read_number(from, TXS_COLUMN_SIZE, &row->size));
  const char *color = cell_at(from, TXS_COLUMN_COLOR);
  return *color ? txs_parse_color("color", color, &row->color) : TXS_OK;
}

static bool is_empty_or_comment(const txs_csv *row) {
  return !row->cell_count ||
         (row->cells[0][0] == '#' && (row->cell_count == 1 || row->cells[0][1] == ' '));
}

// Where two files were joined. The second may have other columns.
static bool is_header_again(const reader *from) {
  return txs_column_titled(cell_at(from, TXS_COLUMN_X)) == TXS_COLUMN_X &&
         txs_column_titled(cell_at(from, TXS_COLUMN_Y)) == TXS_COLUMN_Y;
}

static void warn_of_untitled(reader *from) {
  for (size_t i = 0; i < from->csv.cell_count && !from->warned_of_untitled; i++) {
    if (!*from->csv.cells[i] || (i < from->header.width && *from->header.titles[i])) continue;
    txs_warn(from->device, "%s:%d: column %zu is not used; it has no title", from->path,
             from->csv.line, i + 1);
    from->warned_of_untitled = true;
  }
}

static txs_result take_header(reader *from) {
  return txs_take_header(&from->csv, from->device, from->path, &from->header);
}

static txs_result add_row(reader *from, txs_particle_table *table) {
  TXS_TRY(
      txs_reserve(&table->rows, &table->row_capacity, table->row_count + 1, sizeof *table->rows));
  TXS_TRY(read_row(from, &table->rows[table->row_count]));
  table->row_count++;
  warn_of_untitled(from);
  return TXS_OK;
}

static txs_result read_rows(reader *from, txs_particle_table *table) {
  TXS_TRY(txs_seek_header(&from->csv));
  TXS_TRY(take_header(from));
  while (*from->csv.rest) {
    TXS_TRY(txs_csv_next_row(&from->csv));
    if (is_empty_or_comment(&from->csv)) continue;
    TXS_TRY(is_header_again(from) ? take_header(from) : add_row(from, table));
  }
  if (!table->row_count) txs_warn(from->device, "%s: the table has no rows", from->path);
  return check_marks(from);
}

txs_result txs_particle_table_parse(const txs_device *device, txs_particle_table *table) {
  reader from = {.device = device, .path = table->path.data, .csv.rest = table->text.data};
  txs_result result = read_rows(&from, table);
  free(from.csv.cells);
  free(from.header.titles);
  return txs_cite(result, table->path.data, from.csv.line);
}

void txs_particle_table_free(txs_particle_table *table) {
  free(table->path.data);
  free(table->text.data);
  free(table->rows);
  *table = (txs_particle_table){0};
}
