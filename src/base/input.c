#include "base/input.h"

#include "base/path.h"

#include <errno.h>
#include <string.h>

enum { CHUNK_SIZE = 16384 };

static txs_result cannot_read(void) {
  return TXS_FAIL(TXS_ERROR_INPUT, "cannot read it: %s", strerror(errno));
}

static txs_result read_stream(FILE *file, txs_input_check *check, txs_bytes *bytes) {
  char chunk[CHUNK_SIZE];
  do {
    size_t size = fread(chunk, 1, sizeof chunk, file);
    if (ferror(file)) return cannot_read();
    txs_bytes_append(bytes, chunk, size);
    if (bytes->failed) return TXS_OUT_OF_MEMORY();
    TXS_TRY(check(bytes->data, bytes->size));
  } while (!feof(file));
  return TXS_OK;
}

txs_result txs_read_file(const char *path, txs_input_check *check, txs_bytes *bytes) {
  FILE *file = txs_fopen(path, "rb");
  if (!file) return cannot_read();
  txs_result result = read_stream(file, check, bytes);
  fclose(file);
  return result;
}

txs_result txs_cite(txs_result result, const char *file, int line) {
  if (result == TXS_OK) return result;
  if (line)
    txs_set_error("%s:%d: %s", file, line, txs_error_message());
  else
    txs_set_error("%s: %s", file, txs_error_message());
  bool bad_value =
      result == TXS_ERROR_ARGUMENT || result == TXS_ERROR_HANDLE || result == TXS_ERROR_FULL;
  return bad_value ? TXS_ERROR_INPUT : result;
}
