#include "heap.h"

#include <errno.h>
#include <malloc.h>
#include <string.h>

static long bytes, countdown;
static bool failed;

long heap_bytes(void) { return bytes; }

void heap_fail_at(long nth) {
  countdown = nth;
  failed = false;
}

bool heap_failed(void) {
  countdown = 0;
  return failed;
}

static bool has_memory(void) {
  if (countdown == 0 || --countdown > 0) return true;
  failed = true;
  errno = ENOMEM;
  return false;
}

static void *counted(void *block) {
  bytes += (long)malloc_usable_size(block);
  return block;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size) { return has_memory() ? counted(__real_malloc(size)) : NULL; }

void *__wrap_calloc(size_t count, size_t size) {
  return has_memory() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
  size_t old_size = malloc_usable_size(block);
  if (size > old_size && !has_memory()) return NULL;
  bytes -= (long)old_size;
  return counted(__real_realloc(block, size));
}

char *__wrap_strdup(const char *text) {
  char *copy = __wrap_malloc(strlen(text) + 1);
  return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

void __wrap_free(void *block) {
  bytes -= (long)malloc_usable_size(block);
  __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
