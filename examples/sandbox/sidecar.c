#include "sidecar.h"
#include "file_names.h"
#include "replace.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

// ../web/page/sessions.js knows these two as well.
#define EXTENSION ".about"
#define ONLY_WATCHED "only watched\n"

enum { LINE_SIZE = 2 * PATH_SIZE + 16 };

static const char *beside(const char *snapshot, char path[LINE_SIZE]) {
  snprintf(path, LINE_SIZE, "%s" EXTENSION, snapshot);
  return path;
}

static void take_value(const char *line, const char *key, char value[PATH_SIZE]) {
  if (strncmp(line, key, strlen(key)) != 0) return;
  copy_text(value, PATH_SIZE, line + strlen(key));
  value[strcspn(value, "\r\n")] = '\0';
}

void sidecar_read(const char *snapshot, struct sidecar *sidecar) {
  *sidecar = (struct sidecar){0};
  char line[LINE_SIZE];
  FILE *file = fopen(beside(snapshot, line), "r");
  if (!file) return;
  while (fgets(line, sizeof line, file)) {
    take_value(line, "name=", sidecar->origin.save_name);
    take_value(line, "source=", sidecar->origin.source);
    take_value(line, "picture=", sidecar->origin.pictures.picture);
    take_value(line, "mask=", sidecar->origin.pictures.mask);
    sidecar->only_watched |= strcmp(line, ONLY_WATCHED) == 0;
  }
  fclose(file);
}

// The next start may be from another folder.
static void print_path(FILE *file, const char *key, const char *path) {
  char folder[PATH_SIZE];
  if (!is_absolute(path) && file_exists(path) && getcwd(folder, sizeof folder))
    fprintf(file, "%s=%s/%s\n", key, folder, path);
  else if (path[0])
    fprintf(file, "%s=%s\n", key, path);
}

bool sidecar_write(const char *snapshot, const struct sidecar *sidecar) {
  const struct origin *origin = &sidecar->origin;
  char draft[LINE_SIZE], path[LINE_SIZE];
  snprintf(draft, sizeof draft, "%s" EXTENSION ".part", snapshot);
  FILE *file = fopen(draft, "w");
  if (!file) return false;
  if (sidecar->only_watched) fputs(ONLY_WATCHED, file);
  if (origin->save_name[0]) fprintf(file, "name=%s\n", origin->save_name);
  print_path(file, "source", origin->source);
  print_path(file, "picture", origin->pictures.picture);
  print_path(file, "mask", origin->pictures.mask);
  return replace_with_draft(file, draft, beside(snapshot, path));
}

void sidecar_remove(const char *snapshot) {
  char path[LINE_SIZE];
  remove(beside(snapshot, path));
}

bool snapshot_move(const char *from, const char *to) {
  char old_path[LINE_SIZE], new_path[LINE_SIZE];
  if (!replace_file(from, to)) return false;
  if (!replace_file(beside(from, old_path), beside(to, new_path))) remove(new_path);
  return true;
}
