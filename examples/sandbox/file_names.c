#include "file_names.h"
#include "utf8.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

bool file_exists(const char *path) {
  struct stat status;
  return stat(path, &status) == 0;
}

bool has_extension(const char *path, const char *extension) {
  size_t length = strlen(path), tail = strlen(extension);
  return length > tail && strcasecmp(path + length - tail, extension) == 0;
}

bool is_absolute(const char *path) {
#ifdef _WIN32
  if (path[0] && path[1] == ':') path += 2;
#endif
  return strspn(path, SEPARATORS) > 0;
}

const char *file_name_of(const char *path) {
  for (const char *at = strpbrk(path, SEPARATORS); at; at = strpbrk(path, SEPARATORS))
    path = at + 1;
  return path;
}

static void copy_part(char *to, size_t size, const char *text, size_t length) {
  if (length >= size) length = (size_t)(utf8_previous(text, text + size) - text);
  memmove(to, text, length);
  to[length] = '\0';
}

void copy_text(char *to, size_t size, const char *text) { copy_part(to, size, text, strlen(text)); }

void title_of(const char *path, char *title, size_t size) {
  const char *name = file_name_of(path), *dot = strrchr(name, '.');
  copy_part(title, size, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

// Windows takes these for devices, whatever the extension. It counts ¹, ² and ³ as digits.
static bool names_a_device(const char *name) {
  static const char *const plain[] = {"con", "prn", "aux", "nul"};
  for (int i = 0; i < COUNT_OF(plain); i++)
    if (strncasecmp(name, plain[i], 3) == 0) return strchr(". ", name[3]);
  return (strncasecmp(name, "com", 3) == 0 || strncasecmp(name, "lpt", 3) == 0) &&
         strspn(name + 3, "0123456789\xC2") > 0;
}

void portable_stem(const char *name, char stem[STEM_SIZE]) {
  bool reserved = name[0] == '.' || names_a_device(name) || strcasecmp(name, LAST_SESSION) == 0;
  stem[0] = '_';
  copy_text(stem + reserved, STEM_SIZE - reserved, name);
  for (char *at = stem; *at; at++)
    if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at)) *at = '_';
}
