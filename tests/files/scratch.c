#include "scratch.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static char folder[] = "/tmp/texelsand-test-XXXXXX";
static char *latest_file;

int enter_scratch(void **state) {
  (void)state;
  return mkdtemp(folder) ? chdir(folder) : -1;
}

int leave_scratch(void **state) {
  (void)state;
  free(latest_file);
  latest_file = NULL;
  return chdir("/") || shell("rm -rf %s", folder);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
  FILE *file = fopen(path, "wb");
  assert_non_null(file);
  assert_int_equal(fwrite(bytes, 1, size, file), size);
  assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) { write_bytes(path, text, strlen(text)); }

char *read_back(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  if (!file) fail_msg("%s is missing", path);
  assert_int_equal(fseek(file, 0, SEEK_END), 0);
  size_t length = (size_t)ftell(file);
  rewind(file);
  free(latest_file);
  latest_file = calloc(length + 1, 1);
  assert_int_equal(fread(latest_file, 1, length, file), length);
  fclose(file);
  if (size) *size = length;
  return latest_file;
}

int shell(const char *format, ...) {
  char command[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(command, sizeof command, format, arguments);
  va_end(arguments);
  pid_t child;
  int ending;
  if (posix_spawnp(&child, "sh", NULL, NULL, (char *[]){"sh", "-c", command, NULL}, environ) != 0 ||
      waitpid(child, &ending, 0) != child)
    return -1;
  return WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
}

void assert_contains(const char *text, const char *part) {
  if (!strstr(text, part)) fail_msg("expected \"%s\" in \"%s\"", part, text);
}

void assert_no_drafts(void) { assert_int_equal(shell("find . -name '*-draft-*' | grep ."), 1); }
