// For the text readers: half of the changes put an awkward value in the place of a whole number.
#include <stddef.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

static int is_numeric(uint8_t letter) { return letter && strchr("0123456789.-", letter); }

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
  static const char *const values[] = {
      "0",    "1",     "-1",    "0.5",   "6",     "63.99999", "64",         "255",
      "256",  "1000",  "8192",  "16384", "99999", "1e7",      "-1e7",       "1e9",
      "1e12", "-1e12", "1e308", "1e-3",  "1e-9",  "1e-320",   "2147483648", "4294967294"};
  if (size == 0 || seed % 2) return LLVMFuzzerMutate(bytes, size, most);
  const char *value = values[seed / 2 % (sizeof values / sizeof *values)];
  size_t start = seed / 64 % size, length = strlen(value);
  while (start < size && !is_numeric(bytes[start])) start++;
  size_t end = start;
  while (start > 0 && is_numeric(bytes[start - 1])) start--;
  while (end < size && is_numeric(bytes[end])) end++;
  if (start == end || size - (end - start) + length > most)
    return LLVMFuzzerMutate(bytes, size, most);
  memmove(bytes + start + length, bytes + end, size - end);
  memcpy(bytes + start, value, length); // NOLINT(bugprone-not-null-terminated-result)
  return size - (end - start) + length;
}
