// The files that a scene names.
#include "base/embedded.h"
#include "base/path.h"
#include "base/text.h"
#include "pictures/formats.h"
#include "scene/scene.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SCENE_BYTES = 1 << 20 };

txs_result txs_check_scene_size(const void *bytes, size_t size) {
  if (size <= MOST_SCENE_BYTES) return TXS_OK;
  TXS_TRY(txs_refuse_known_format(bytes, size, "a scene or a hook"));
  return TXS_FAIL(TXS_ERROR_LIMIT, "it is over the limit of 1 MiB for a scene or a hook");
}

static void resolve_path(const txs_scene *scene, const char *name, txs_bytes *path) {
  bool absolute =
      txs_ends_folder(name[0]) || (name[0] && name[1] == ':' && name[2] && strchr("/\\", name[2]));
  size_t folder = absolute ? 0 : strlen(scene->path);
  while (folder > 0 && !strchr("/\\", scene->path[folder - 1])) folder--;
  txs_bytes_print(path, "%.*s%s", (int)folder, scene->path, name);
  if (path->failed || txs_access(path->data, F_OK) == 0) return;
  for (char *at = path->data + folder; *at; at++) // perhaps it was written on Windows
    if (*at == '\\') *at = '/';
}

txs_result txs_scene_read_file(const txs_scene *scene, const char *name, txs_input_check *check,
                               txs_bytes *path, txs_bytes *bytes) {
  resolve_path(scene, name, path);
  if (path->failed) return TXS_OUT_OF_MEMORY();
  const txs_embedded_file *embedded = scene->builtin ? txs_embedded_find(path->data) : NULL;
  if (embedded) {
    txs_bytes_append(bytes, embedded->text, embedded->size);
    return bytes->failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
  }
  if (scene->options->on_file) scene->options->on_file(path->data, scene->options->user);
  return txs_cite(txs_read_file(path->data, check, bytes), path->data, 0);
}

static txs_result decode(const txs_bytes *file, txs_bytes *text) {
  txs_result result = txs_decode_text(file->data, file->size, text);
  if (result != TXS_OK) TXS_TRY(txs_refuse_known_format(file->data, file->size, "text"));
  return result;
}

txs_result txs_scene_read_text(const txs_scene *scene, const char *name, txs_input_check *check,
                               txs_bytes *path, txs_bytes *text) {
  txs_bytes file = {0};
  txs_result result = txs_scene_read_file(scene, name, check, path, &file);
  if (result == TXS_OK) result = txs_cite(decode(&file, text), path->data, 0);
  free(file.data);
  return result;
}

txs_result txs_scene_read_picture(const txs_scene *scene, const char *name, txs_picture *picture) {
  if (!*name) return TXS_FAIL(TXS_ERROR_INPUT, "image has no value");
  txs_bytes path = {0}, file = {0};
  txs_result result = txs_scene_read_file(scene, name, txs_check_picture_start, &path, &file);
  if (result == TXS_OK)
    result = txs_cite(txs_picture_decode(file.data, file.size, picture), path.data, 0);
  free(path.data);
  free(file.data);
  return result;
}

txs_result txs_scene_read_depth(const txs_scene *scene, const char *name,
                                txs_depth_picture *depth) {
  txs_bytes path = {0}, file = {0};
  txs_result result = txs_scene_read_file(scene, name, txs_check_picture_start, &path, &file);
  if (result == TXS_OK)
    result = txs_cite(txs_depth_decode(file.data, file.size, depth), path.data, 0);
  free(path.data);
  free(file.data);
  return result;
}
