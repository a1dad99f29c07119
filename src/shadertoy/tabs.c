// Assembles Shadertoy's tabs from the engine's rule files and the adapters in glsl/shadertoy.
#include "base/embedded.h"
#include "shadertoy/toy.h"

#include <stdlib.h>

#define RULE(name) "glsl/rules/" name ".glsl"
#define TOY(name) "glsl/shadertoy/" name ".glsl"

enum { MOST_FILES = 12, MOST_INPUTS = 5 };

const char *const txs_tab_names[TXS_KEYBOARD + 1] = {
    "Common", "Buffer A", "Buffer B", "Buffer C", "Buffer D", "Image", "the keyboard"};

// Shadertoy also compiles Common alone, so nothing in it may read a buffer, even through a
// prototype. That is why the rules are in the buffers' tabs.
static const char *const common_files[] = {TOY("scene"),  RULE("cell"),  RULE("slot"),
                                           RULE("claim"), TOY("floats"), TOY("sheet"),
                                           RULE("maths"), NULL};

typedef struct job {
  const char *title;
  txs_pass_name pass;            // whose rule files come first
  const char *files[MOST_FILES]; // then these
  const char *last_file;         // only in the tab that loads the start state
} job;

static const job contact = {"the contact pass. Particles push one another, react and claim texels",
                            TXS_PASS_CONTACT,
                            {TOY("controls"), TOY("contact")},
                            TOY("tape_data")};
static const job move = {
    "the move pass. Claims are settled, and new particles are born",
    TXS_PASS_MOVE,
    {RULE("surface"), RULE("birth"), TOY("births"), TOY("tape"), TOY("store"), TOY("move")}};
static const job track = {"the tracking buffer. It says where each ID's particle is",
                          TXS_PASS_TRACK,
                          {TOY("births"), TOY("tape"), TOY("track")}};
static const job data = {"the data buffer. Actions change what it holds for each ID",
                         TXS_PASS_APPLY,
                         {TOY("births"), TOY("tape"), TOY("data")}};
static const job image = {
    "draws the world", TXS_PASS_COPY, {RULE("surface"), TOY("lettering"), TOY("image")}};

typedef struct wiring {
  const job *job;
  struct input {
    const char *name;
    txs_tab from;
  } inputs[MOST_INPUTS];
} wiring;

#define STORE                                                                                      \
  { "store", TXS_BUFFER_B }
#define KEYBOARD                                                                                   \
  { "keyboard", TXS_KEYBOARD }
#define CLAIMED                                                                                    \
  { "claimed", TXS_BUFFER_A }
#define CELLS                                                                                      \
  { "cells", TXS_BUFFER_B }
#define TRACKER                                                                                    \
  { "tracker", TXS_BUFFER_C }
#define DATA                                                                                       \
  { "particleData", TXS_BUFFER_D }

static const wiring two_steps[TXS_TAB_COUNT] = {
    [TXS_BUFFER_A] = {&contact, {{"cells", TXS_BUFFER_D}, STORE, KEYBOARD}},
    [TXS_BUFFER_B] = {&move, {CLAIMED, STORE}},
    [TXS_BUFFER_C] = {&contact, {CELLS, STORE}},
    [TXS_BUFFER_D] = {&move, {{"claimed", TXS_BUFFER_C}, STORE}},
    [TXS_IMAGE] = {&image, {{"cells", TXS_BUFFER_D}, STORE}},
};

static const wiring tracking[TXS_TAB_COUNT] = {
    [TXS_BUFFER_A] = {&contact, {CELLS, STORE, DATA, KEYBOARD}},
    [TXS_BUFFER_B] = {&move, {CLAIMED, STORE, TRACKER}},
    [TXS_BUFFER_C] = {&track, {CLAIMED, CELLS, STORE, TRACKER}},
    [TXS_BUFFER_D] = {&data, {CLAIMED, CELLS, STORE, TRACKER, DATA}},
    [TXS_IMAGE] = {&image, {CELLS, STORE, TRACKER, DATA}},
};

static const wiring *wiring_of(const txs_toy *toy, txs_tab tab) {
  return &(toy->desc.tracking ? tracking : two_steps)[tab];
}

// Inputs that follow one another and come from the same buffer share a channel.
static int channel_for(const wiring *wires, int input) {
  int channel = 0;
  for (int i = 1; i <= input; i++) channel += wires->inputs[i].from != wires->inputs[i - 1].from;
  return channel;
}

txs_tab txs_channel_of(const txs_toy *toy, txs_tab tab, int channel) {
  const wiring *wires = wiring_of(toy, tab);
  for (int i = 0; i < MOST_INPUTS && wires->inputs[i].name; i++)
    if (channel_for(wires, i) == channel) return wires->inputs[i].from;
  return TXS_COMMON;
}

static bool is_second_step(const txs_toy *toy, txs_tab tab) {
  return !toy->desc.tracking && (tab == TXS_BUFFER_C || tab == TXS_BUFFER_D);
}

void txs_print_contents(txs_toy *toy, txs_bytes *out) {
  for (txs_tab tab = TXS_BUFFER_A; tab < TXS_TAB_COUNT; tab++) {
    txs_bytes_print(out, "%s//   %-10s", tab > TXS_BUFFER_A ? "\n" : "", txs_tab_names[tab]);
    if (is_second_step(toy, tab))
      txs_bytes_print(out, "%s again, for the second step", txs_tab_names[tab - 2]);
    else
      txs_bytes_print(out, "%s", wiring_of(toy, tab)->job->title);
  }
}

// The engine's own source for a pass says which files and features make it. Free it.
static txs_shader native_source(const txs_toy *toy, txs_pass_name pass) {
  txs_shader shader = {.dialect = TXS_GLSL_300_ES};
  txs_features features = toy->features;
  features.compute = false;
  txs_pass_source(&shader, pass, &features, &(txs_hook_text){"", "hook", ""});
  return shader;
}

void txs_print_features(txs_toy *toy, txs_bytes *out) {
  txs_shader shader = native_source(toy, TXS_PASS_CONTACT);
  const txs_bytes *source = &shader.stages[TXS_FRAGMENT];
  out->failed |= source->failed || shader.stages[TXS_VERTEX].failed;
  for (const char *line = source->data; !source->failed && !txs_starts_with(line, "#line");
       line = txs_next_line(line))
    if (txs_starts_with(line, "#define ")) txs_bytes_append(out, line, txs_next_line(line) - line);
  txs_shader_free(&shader);
}

typedef struct writer {
  txs_toy *toy;
  txs_bytes defines, *out;
} writer;

static void add_file(writer *to, const char *path) {
  txs_bytes filled = {0};
  txs_fill_blanks(to->toy, txs_embedded_find(path)->text, &filled);
  if (to->out->size) txs_bytes_print(to->out, "\n" TXS_BANNER "%s ====\n\n", path);
  if (!filled.failed) txs_resolve_conditions(filled.data, &to->defines, to->out);
  to->out->failed |= filled.failed || to->defines.failed;
  free(filled.data);
}

// Only ASCII reaches the tab, and a backslash cannot end a comment's line: `code` has the comments
// blanked, and is otherwise the source.
static void add_hook(const txs_hook *hook, txs_bytes *out) {
  txs_bytes_print(out, "\n" TXS_BANNER "the scene's hook ====\n\n" TXS_VERBATIM);
  for (size_t i = 0; hook->source[i]; i++) {
    char byte = hook->source[i];
    if (byte == hook->code[i] && byte != *TXS_VERBATIM)
      txs_bytes_append(out, &byte, 1);
    else if (byte != '\r' || hook->source[i + 1] != '\n')
      txs_print_remark(byte == '\t' ? " " : &byte, 1, out);
  }
  bool ends_line = out->failed || out->data[out->size - 1] == '\n';
  txs_bytes_print(out, "%s" TXS_VERBATIM, ends_line ? "" : "\n");
}

static bool is_common(const char *path) {
  for (int i = 0; common_files[i]; i++)
    if (strcmp(common_files[i], path) == 0) return true;
  return false;
}

static void add_rules(writer *to, txs_pass_name pass) {
  const txs_hook *hook = &to->toy->world.hook;
  bool calls_hook =
      pass == TXS_PASS_APPLY ? hook->has_action : hook->has_force || hook->has_contact;
  txs_shader shader = native_source(to->toy, pass);
  for (int stage = 0; stage < TXS_STAGE_COUNT; stage++)
    to->out->failed |= shader.stages[stage].failed;
  for (int i = 0; i < shader.file_count; i++) {
    const char *name = shader.files[i].name;
    if (txs_starts_with(name, "glsl/rules/") && !is_common(name)) add_file(to, name);
    if (calls_hook && strcmp(name, "hook") == 0) add_hook(hook, to->out);
    // A vertex stage, which repeats the rules, begins after the pass's entry file.
    if (strstr(name, ".frag")) break;
  }
  txs_shader_free(&shader);
}

static void add_heading(const txs_toy *toy, txs_tab tab, txs_bytes *out) {
  const wiring *wires = wiring_of(toy, tab);
  txs_bytes_print(out, "// %s: %s.\n", txs_tab_names[tab], wires->job->title);
  if (is_second_step(toy, tab))
    txs_bytes_print(out, "// This is the frame's second step, by the same rules as %s.\n",
                    txs_tab_names[tab - 2]);
  txs_bytes_print(out, "//\n");
  for (int i = 0; i < TXS_CHANNELS && txs_channel_of(toy, tab, i) != TXS_COMMON; i++)
    txs_bytes_print(out, "//   Set iChannel%d to %s.\n", i,
                    txs_tab_names[txs_channel_of(toy, tab, i)]);
  txs_bytes_print(out, "\n");
  for (int i = 0; i < MOST_INPUTS && wires->inputs[i].name; i++)
    txs_bytes_print(out, "#define %s iChannel%d\n", wires->inputs[i].name, channel_for(wires, i));
}

static void assemble(txs_toy *toy, txs_tab tab, txs_bytes *out) {
  bool loads = tab == TXS_BUFFER_A || tab == TXS_BUFFER_B;
  writer to = {toy, .out = out};
  txs_print_features(toy, &to.defines);
  txs_bytes_print(&to.defines,
                  "#define TRACKED %d\n#define LOADS %d\n#define EMITTERS %d\n#define COLORS %d\n"
                  "#define HOOK %d\n#define ACTION_HOOK %d\n",
                  toy->desc.tracking, loads, toy->world.emitters.count, toy->has_colors,
                  toy->world.hook.source != NULL, toy->features.action_hook);
  if (tab == TXS_COMMON) {
    for (int i = 0; common_files[i]; i++) add_file(&to, common_files[i]);
  } else {
    const job *task = wiring_of(toy, tab)->job;
    add_heading(toy, tab, out);
    add_file(&to, TOY("access"));
    add_rules(&to, task->pass);
    for (int i = 0; task->files[i]; i++) add_file(&to, task->files[i]);
    if (loads && task->last_file) add_file(&to, task->last_file);
  }
  free(to.defines.data);
}

static txs_result try_tab(txs_gpu *gpu, const txs_bytes tabs[TXS_TAB_COUNT], txs_tab tab) {
  static const char *const no_inputs[] = {NULL};
  txs_shader shader = {.dialect = gpu->fragment_dialect};
  txs_shader_add_file(&shader, TXS_VERTEX, "glsl/entry/cover.vert");
  txs_shader_add_file(&shader, TXS_FRAGMENT, TOY("site"));
  txs_shader_add_text(&shader, TXS_FRAGMENT, txs_tab_names[TXS_COMMON], tabs[TXS_COMMON].data);
  txs_shader_add_text(&shader, TXS_FRAGMENT, txs_tab_names[tab], tabs[tab].data);
  txs_program *program = NULL;
  gpu->ops->enter(gpu);
  txs_result result = txs_shader_compile(&shader, gpu, no_inputs, &program);
  gpu->ops->program_destroy(gpu, program);
  txs_shader_free(&shader);
  return gpu->ops->leave(gpu, result);
}

// A hook that the engine takes may still use a name that the export lacks, or has for itself.
static txs_result try_hook(const txs_toy *toy, const txs_bytes tabs[TXS_TAB_COUNT]) {
  txs_gpu *gpu = toy->world.device->gpu;
  txs_result result = try_tab(gpu, tabs, TXS_BUFFER_A);
  if (result == TXS_OK && toy->features.action_hook) result = try_tab(gpu, tabs, TXS_BUFFER_D);
  if (result != TXS_ERROR_SHADER) return result;
  return TXS_FAIL(result,
                  "%s does not compile in the export. Use only the names that hooks are promised, "
                  "and rename any of yours that clash:\n%s",
                  toy->world.hook.name, txs_error_message());
}

txs_result txs_write_tabs(txs_toy *toy, txs_bytes tabs[TXS_TAB_COUNT]) {
  for (txs_tab tab = TXS_COMMON; tab < TXS_TAB_COUNT; tab++) assemble(toy, tab, &tabs[tab]);
  TXS_TRY(txs_prune(tabs, TXS_TAB_COUNT));
  return toy->world.hook.source ? try_hook(toy, tabs) : TXS_OK;
}
