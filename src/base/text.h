// Text as editors and spreadsheets save it.
#ifndef TXS_BASE_TEXT_H
#define TXS_BASE_TEXT_H

#include "base/bytes.h"

// Decodes UTF-8, UTF-16 or, failing those, Windows-1252 into UTF-8 with no byte order mark, whose
// lines end in \n. The caller frees `text`, even after a failure.
txs_result txs_decode_text(const void *bytes, size_t size, txs_bytes *text);

// Fails if the first bytes cannot be the start of a text.
txs_result txs_check_text_start(const void *bytes, size_t size);

// Cuts the spaces from both ends, in place. No-break spaces count.
char *txs_trim(char *text);

#endif
