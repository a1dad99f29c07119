#include "scene/particle_table.h"

#include "base/input.h"
#include "base/names.h"
#include "base/number.h"
#include "scene/csv.h"
#include "scene/values.h"

#include <stdlib.h>
#include <string.h>

typedef enum column { MATERIAL, X, Y, ID, VX, VY, SIZE, COLOR, COLUMN_COUNT } column;
enum { REQUIRED_COLUMNS = Y + 1, MOST_TITLE_LINES = 1000 };

static const char *const column_names[] = {"material", "x",    "y",     "id", "vx",
                                           "vy",       "size", "color", NULL};

typedef struct header {
  char delimiter;
  int line, known_count;
  size_t width;
  size_t place[COLUMN_COUNT]; // from 1; 0 if the column is absent
  const char *repeated;
  txs_nearest nearest[REQUIRED_COLUMNS]; // among the names that are not known
} header;

// What the numbers have shown of a point or a comma. "1,250" may be either a decimal or thousands.
typedef struct mark_use {
  bool decimal;
  const char *doubtful;
  int doubtful_line;
} mark_use;

typedef struct reader {
  txs_csv csv;
  header header;
  mark_use point, comma;
} reader;

// ---- The header

static header header_of(const txs_csv *row) {
  header found = {.delimiter = row->delimiter, .line = row->line, .width = row->cell_count};
  for (int i = 0; i < REQUIRED_COLUMNS; i++) found.nearest[i].wrong = column_names[i];
  for (size_t i = 0; i < row->cell_count; i++) {
    const char *name = row->cells[i] + (i == 0 ? strspn(row->cells[0], "# ") : 0);
    int known = txs_name_index(name, column_names);
    for (int j = 0; known < 0 && j < REQUIRED_COLUMNS; j++)
      txs_nearest_offer(&found.nearest[j], name);
    if (known < 0) continue;
    if (found.place[known]) found.repeated = column_names[known];
    found.known_count += !found.place[known];
    found.place[known] = i + 1;
  }
  return found;
}

static bool is_complete(const header *found) {
  return found->place[MATERIAL] && found->place[X] && found->place[Y];
}

// Splits a copy of the line at each delimiter in turn, and keeps what is most like a header.
static txs_result try_header(reader *from, const char *line, size_t length) {
  txs_bytes copy = {0};
  for (const char *delimiter = ",;\t|"; *delimiter && !is_complete(&from->header); delimiter++) {
    copy.size = 0;
    txs_bytes_append(&copy, line, length);
    if (copy.failed) break;
    txs_csv row = {.rest = copy.data, .delimiter = *delimiter, .lines_read = from->csv.lines_read};
    txs_result split = txs_csv_next_row(&row);
    header found = split == TXS_OK ? header_of(&row) : (header){0};
    copy.failed = split == TXS_ERROR_MEMORY;
    if (is_complete(&found) || found.known_count > from->header.known_count) from->header = found;
    free(row.cells);
  }
  free(copy.data);
  return copy.failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
}

static txs_result check_header(const header *found) {
  if (!found->known_count)
    return TXS_FAIL(TXS_ERROR_INPUT, "no header row names the columns material, x and y");
  for (int i = 0; i < REQUIRED_COLUMNS; i++) {
    if (found->place[i]) continue;
    txs_set_error("the header has no column '%s'", column_names[i]);
    if (found->nearest[i].name[0])
      txs_set_error("%s; the nearest is '%s'", txs_error_message(), found->nearest[i].name);
    return TXS_ERROR_INPUT;
  }
  if (found->repeated)
    return TXS_FAIL(TXS_ERROR_INPUT, "the header has the column '%s' twice", found->repeated);
  return TXS_OK;
}

static txs_result find_header(reader *from) {
  txs_csv *csv = &from->csv;
  for (; *csv->rest && !is_complete(&from->header) && csv->lines_read < MOST_TITLE_LINES;
       csv->lines_read++) {
    size_t length = strcspn(csv->rest, "\n");
    TXS_TRY(try_header(from, csv->rest, length));
    csv->rest += length + (csv->rest[length] == '\n');
  }
  csv->delimiter = from->header.delimiter;
  csv->line = from->header.line ? from->header.line : 1;
  return check_header(&from->header);
}

// ---- The rows

static const char *cell_at(const reader *from, column which) {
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

static txs_result read_number(reader *from, column which, double *number) {
  const char *cell = cell_at(from, which);
  if (!*cell) return TXS_OK;
  char mark = strchr(cell, ',') ? ',' : '.';
  const char *end = txs_scan_number(cell, mark, number);
  if (!end || *end)
    return TXS_FAIL(TXS_ERROR_INPUT, "%s must be a number, not '%.80s'%s", column_names[which],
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
  const char *cell = cell_at(from, ID);
  if (!*cell) return TXS_OK;
  if (could_be_thousands(cell))
    return TXS_FAIL(TXS_ERROR_INPUT, "id must be a whole number with no separator, not '%s'", cell);
  double number = 0;
  TXS_TRY(read_number(from, ID, &number));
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
  for (column which = MATERIAL; which <= Y; which++)
    if (!*cell_at(from, which))
      return TXS_FAIL(TXS_ERROR_INPUT, "the row has no %s", column_names[which]);
  *row = (txs_particle_row){.line = from->csv.line, .material = cell_at(from, MATERIAL)};
  TXS_TRY(read_id(from, &row->id));
  TXS_TRY(read_number(from, X, &row->x));
  TXS_TRY(read_number(from, Y, &row->y));
  TXS_TRY(read_number(from, VX, &row->vx));
  TXS_TRY(read_number(from, VY, &row->vy));
  TXS_TRY(read_number(from, SIZE, &row->size));
  const char *color = cell_at(from, COLOR);
  return *color ? txs_parse_color("color", color, &row->color) : TXS_OK;
}

// An empty row, a # comment, or the header again where two files were joined.
static bool holds_no_particle(const reader *from) {
  if (!from->csv.cell_count) return true;
  bool comment =
      from->csv.cells[0][0] == '#' && (from->csv.cell_count == 1 || from->csv.cells[0][1] == ' ');
  return comment ||
         (txs_names_match(cell_at(from, X), "x") && txs_names_match(cell_at(from, Y), "y"));
}

static txs_result read_rows(reader *from, txs_particle_table *table) {
  TXS_TRY(find_header(from));
  while (*from->csv.rest) {
    TXS_TRY(txs_csv_next_row(&from->csv));
    if (holds_no_particle(from)) continue;
    TXS_TRY(
        txs_reserve(&table->rows, &table->row_capacity, table->row_count + 1, sizeof *table->rows));
    TXS_TRY(read_row(from, &table->rows[table->row_count]));
    table->row_count++;
  }
  return check_marks(from);
}

txs_result txs_particle_table_parse(txs_particle_table *table) {
  reader from = {.csv.rest = table->text.data};
  txs_result result = read_rows(&from, table);
  free(from.csv.cells);
  return txs_cite(result, table->path.data, from.csv.line);
}

void txs_particle_table_free(txs_particle_table *table) {
  free(table->path.data);
  free(table->text.data);
  free(table->rows);
  *table = (txs_particle_table){0};
}
