// The tabs as one shader in Shadertoy's JSON, and the page that previews it. Not with cJSON,
// which would make every program that links the library on Windows bring another DLL.
#include "base/embedded.h"
#include "base/text.h"
#include "shadertoy/toy.h"

#include <stdlib.h>

// Shadertoy's fixed names for what a pass writes or reads.
static const struct {
  const char *id, *file;
} places[TXS_KEYBOARD + 1] = {
    [TXS_BUFFER_A] = {"4dXGR8", "/media/previz/buffer00.png"},
    [TXS_BUFFER_B] = {"XsXGR8", "/media/previz/buffer01.png"},
    [TXS_BUFFER_C] = {"4sXGR8", "/media/previz/buffer02.png"},
    [TXS_BUFFER_D] = {"XdfGR8", "/media/previz/buffer03.png"},
    [TXS_IMAGE] = {"4dfGRr"},
    [TXS_KEYBOARD] = {"4dXGRr", "/presets/tex00.jpg"},
};

// A < is escaped too, so that the JSON can stand in a page.
static void print_string(const char *text, txs_bytes *json) {
  txs_bytes_print(json, "\"");
  for (; *text; text++) {
    if (*text == '\n')
      txs_bytes_print(json, "\\n");
    else if ((unsigned char)*text < ' ' || strchr("\"\\<", *text))
      txs_bytes_print(json, "\\u%04x", *text);
    else
      txs_bytes_append(json, text, 1);
  }
  txs_bytes_print(json, "\"");
}

// JSON must be UTF-8, and a file's name need not be.
static void print_users_text(const txs_bytes *text, txs_bytes *json) {
  txs_bytes decoded = {0};
  if (txs_decode_text(text->data, text->size, &decoded) != TXS_OK) {
    decoded.size = 0;
    txs_print_remark(text->data, text->size, &decoded);
  }
  json->failed |= text->failed || decoded.failed;
  print_string(decoded.data ? decoded.data : "", json);
  free(decoded.data);
}

static void print_info(txs_toy *toy, txs_bytes *json) {
  txs_bytes title = {0}, description = {0};
  txs_bytes_print(&title, "%s", toy->desc.title);
  txs_bytes_print(&description, "Drag to use the tool. P pushes, E erases and R starts again.\n");
  for (int i = 0; i < toy->palette_count; i++)
    txs_bytes_print(&description, "%d: %s%s", i + 1,
                    txs_materials_of(toy->world)->descs[toy->palette[i]].name,
                    i + 1 < toy->palette_count ? ", " : ".\n");
  txs_print_pace(toy, &description);
  txs_bytes_print(&description, "\nIt needs a canvas of at least %d x %d pixels.", toy->width,
                  toy->height);
  txs_bytes_print(json, "  \"info\": {\"id\": \"-1\", \"name\": ");
  print_users_text(&title, json);
  txs_bytes_print(json, ", \"description\": ");
  print_users_text(&description, json);
  txs_bytes_print(json, ", \"tags\": [\"particles\", \"sand\", \"simulation\"]},\n");
  free(title.data);
  free(description.data);
}

static void print_input(txs_tab from, int channel, txs_bytes *json) {
  txs_bytes_print(json,
                  "%s\n        {\"channel\": %d, \"type\": \"%s\", \"id\": \"%s\", "
                  "\"filepath\": \"%s\",\n         \"sampler\": {\"filter\": \"nearest\", "
                  "\"wrap\": \"clamp\", \"vflip\": \"true\", \"srgb\": \"false\", "
                  "\"internal\": \"byte\"}}",
                  channel ? "," : "", channel, from == TXS_KEYBOARD ? "keyboard" : "buffer",
                  places[from].id, places[from].file);
}

static void print_pass(const txs_toy *toy, txs_tab tab, const char *code, txs_bytes *json) {
  const char *type = tab == TXS_COMMON ? "common" : tab == TXS_IMAGE ? "image" : "buffer";
  txs_bytes_print(json,
                  "    {\n      \"name\": \"%s\",\n      \"type\": \"%s\",\n"
                  "      \"description\": \"\",\n      \"inputs\": [",
                  txs_tab_names[tab], type);
  for (int i = 0; i < TXS_TAB_CHANNELS && txs_channel_of(toy, tab, i) != TXS_COMMON; i++)
    print_input(txs_channel_of(toy, tab, i), i, json);
  txs_bytes_print(json, "],\n      \"outputs\": [");
  if (places[tab].id) txs_bytes_print(json, "{\"channel\": 0, \"id\": \"%s\"}", places[tab].id);
  txs_bytes_print(json, "],\n      \"code\": ");
  print_string(code, json);
  txs_bytes_print(json, "\n    }");
}

void txs_write_shader_json(txs_toy *toy, const txs_bytes tabs[TXS_TAB_COUNT], txs_bytes *json) {
  txs_bytes_print(json, "{\n  \"ver\": \"0.1\",\n");
  print_info(toy, json);
  txs_bytes_print(json, "  \"flags\": {\"mFlagKeyboard\": true, \"mFlagMultipass\": true},\n"
                        "  \"renderpass\": [\n");
  for (txs_tab tab = TXS_COMMON; tab < TXS_TAB_COUNT; tab++) {
    print_pass(toy, tab, tabs[tab].data, json);
    txs_bytes_print(json, tab + 1 < TXS_TAB_COUNT ? ",\n" : "\n  ]\n}\n");
  }
}

void txs_write_preview(const txs_bytes *json, txs_bytes *page) {
  page->failed |= json->failed;
  if (page->failed) return;
  txs_bytes_print(page,
                  "%s<script type=\"application/json\" id=\"shader\">\n%s</script>\n"
                  "<script type=\"module\">\n%s</script>\n",
                  txs_embedded_find("src/shadertoy/preview.html")->text, json->data,
                  txs_embedded_find("src/shadertoy/preview.js")->text);
}
