// The sandbox's state, and what its files offer one another.
#ifndef SANDBOX_STATE_H
#define SANDBOX_STATE_H

#include "camera.h"
#include "history.h"
#include "layout.h"
#include "pace.h"
#include "sandbox.h"
#include "watch.h"
#include "widgets.h"

enum { PATH_SIZE = INPUT_PATH_SIZE, MESSAGE_SIZE = 1024 };

/* ---- Tools: tools.c, inks.c, overlay.c, icons.c ---------------------------------------------- */

enum tool {
  TOOL_BRUSH,
  TOOL_LINE,
  TOOL_BOX,
  TOOL_FILL,
  TOOL_EMITTER, // the last one that uses the ink
  TOOL_PUSH,
  TOOL_PULL,
  TOOL_DRAG,
  TOOL_INSPECT,
  TOOL_PAN,
  TOOL_COUNT,
};

extern const struct tool_info {
  const char *name;
  int key;
  const char *hint;
} tool_infos[TOOL_COUNT];

// An ink is what the tools draw with: a material, or one of these.
enum { INK_ERASER = -3, INK_WALL, INK_DRAIN };
enum { LEAST_BRUSH = 1, MOST_BRUSH = 200 };

struct ink_info {
  char name[TXS_NAME_SIZE], hint[2 * TXS_NAME_SIZE];
  txs_color color;
};

// From the press of a button in the viewport to its release.
struct gesture {
  unsigned button; // 0: there is none
  enum tool tool;
  int ink;
  vec2 start, last; // in the world
};

// Acts on the pointer, just before `steps` steps are taken.
void tools_update(struct sandbox *sandbox, struct ui *ui, int steps);
// What the line, box or emitter tool would make if the button were released now.
txs_shape tools_shape(const struct sandbox *sandbox, const struct input *input);
void tools_set_brush(struct sandbox *sandbox, double size);
// The radius that a tool acts within.
double tools_reach(const struct sandbox *sandbox, enum tool tool);

// Lists the materials that have a hint, and returns how many.
int palette_of(const txs_world *world, int materials[TXS_MAX_MATERIALS]);
struct ink_info ink_describe(const txs_world *world, int ink);
void ink_choose(struct sandbox *sandbox, int ink);
void ink_apply(struct sandbox *sandbox, int ink, txs_shape shape);
void ink_flood(struct sandbox *sandbox, int ink, vec2 at);

// The brush's preview and the emitters.
void overlay_draw(struct sandbox *sandbox, struct ui *ui);
void icon_draw(struct canvas *canvas, enum tool tool, vec2 centre, txs_color color);

/* ---- Questions to the GPU: inspector.c, labels.c --------------------------------------------- */

enum { MOST_LABELS = 2048 };

struct inspector {
  txs_particle particle; // its `id` is 0 if none is chosen
  uint64_t step;         // when that was true
  txs_query query;
  bool following;
};

struct labels {
  txs_particle particles[MOST_LABELS];
  int count;
  uint64_t step;
  txs_query query;
};

void inspector_pick(struct sandbox *sandbox, vec2 at);
bool inspector_find(struct sandbox *sandbox, const char *id);
// After an edit: waits for the particle as it now is, so that a second click builds on the first.
void inspector_refresh(struct sandbox *sandbox);
void inspector_follow(struct sandbox *sandbox, bool following);
void inspector_delete(struct sandbox *sandbox);
void inspector_close(struct sandbox *sandbox);
void inspector_update(struct sandbox *sandbox);
void inspector_mark(struct sandbox *sandbox, struct ui *ui);
void inspector_panel(struct sandbox *sandbox, struct ui *ui, rect box);

void labels_draw(struct sandbox *sandbox, struct ui *ui);
// Whether a query has been answered, without waiting. Once it is over, `*query` is 0.
bool collect(txs_world *world, txs_query *query, txs_answer *answer);
// An answer is a frame or two old, so this carries a particle on to the present step.
vec2 position_now(const struct sandbox *sandbox, const txs_particle *particle, uint64_t step);

/* ---- Worlds and files: scenes.c, playground.c, saves.c, autosave.c --------------------------- */

#define PLAYGROUND "playground"
#define EMPTY_SCENE "empty"
#define SNAPSHOT ".txs"

// Makes a world from a file, a built-in scene or one of the two above. `watch` may be null.
txs_result scene_load(const struct sandbox *sandbox, const char *source, struct watch *watch,
                      txs_world **world);
// Replaces the world, in a way that can be undone. On failure it says why, and nothing changes.
txs_result scene_open(struct sandbox *sandbox, const char *source);
void scene_reload_if_edited(struct sandbox *sandbox, double seconds);
// A file's name without its folder and extension.
void title_of(const char *source, char title[TITLE_SIZE]);
// Call it before each edit that can be undone.
void remember(struct sandbox *sandbox);
void travel(struct sandbox *sandbox, enum direction direction);
txs_result playground_build(txs_world *world);

// Where a name that the user typed leads: a bare one into the user's folder. False if too long.
bool user_path(const struct sandbox *sandbox, const char *name, const char *extension,
               char path[PATH_SIZE]);
// The same for a snapshot.
bool save_path(const struct sandbox *sandbox, const char *name, char path[PATH_SIZE]);
bool file_exists(const char *path);
// The first of "stem 1", "stem 2" ... that the user's folder lacks with this extension.
void unused_name(const struct sandbox *sandbox, const char *stem, const char *extension,
                 char name[TITLE_SIZE]);
bool save_as(struct sandbox *sandbox, const char *name);
void save_screenshot(struct sandbox *sandbox);

struct autosave {
  char path[PATH_SIZE]; // empty: there is no autosave
  int lock;
  double age;
  uint64_t step;
  bool failing;
};

// Picks an autosave that no other running sandbox has.
void autosave_claim(struct sandbox *sandbox);
// True if there was a crash and its world is back.
bool autosave_recover(struct sandbox *sandbox);
void autosave_update(struct sandbox *sandbox, double seconds);
void autosave_finish(struct sandbox *sandbox);

/* ---- Time and picture: simulation.c, stage.c ------------------------------------------------- */

struct simulation {
  txs_clock clock;
  bool paused;
  int single_steps;
  struct gauge step_seconds[TXS_BACKEND_WEBGPU + 1], other_seconds;
  double stepping_seconds; // of the last frame
  // Over the last half second:
  double frames_a_second, share_of_real_time;
  bool behind;
  struct tally {
    double seconds, simulated;
    int frames, frames_behind;
  } tally;
  uint32_t particles;
  txs_query count_query;
};

struct stage {
  txs_renderer renderer, renderer_in_use;
  txs_coloring coloring;
  struct gauge draw_seconds[TXS_RENDERER_QUADS + 1];
  // Without a GPU:
  struct target picture;
  txs_draw_desc shown;
  double still_seconds; // since the picture may last have changed
  bool sharp;
};

// How many steps a frame of `seconds` is to take.
int simulation_plan(struct sandbox *sandbox, double seconds);
void simulation_step(struct sandbox *sandbox, int steps, double seconds);
void simulation_set_backend(struct sandbox *sandbox, txs_backend backend);
// Timing waits for the GPU, so a real one is timed only now and then.
bool is_timed_frame(const struct sandbox *sandbox);

// The camera's view, at `pixels_a_point`.
txs_draw_desc stage_view(const struct sandbox *sandbox, double pixels_a_point);
// Says that the picture may have changed.
void stage_disturb(struct stage *stage);
void stage_draw(struct sandbox *sandbox, struct canvas *canvas, double seconds);

/* ---- Interface: commands.c, bars.c, sidebar.c, view_panel.c, dialogs.c, picker.c, help.c ----- */

enum command {
  COMMAND_PAUSE,
  COMMAND_STEP,
  COMMAND_SLOWER,
  COMMAND_FASTER,
  COMMAND_GRAVITY,
  COMMAND_UNDO,
  COMMAND_REDO,
  COMMAND_ERASER,
  COMMAND_WALL,
  COMMAND_SMALLER,
  COMMAND_LARGER,
  COMMAND_ZOOM_OUT,
  COMMAND_ZOOM_IN,
  COMMAND_FIT,
  COMMAND_VIEW,
  COMMAND_COLORING,
  COMMAND_RENDERER,
  COMMAND_BACKEND,
  COMMAND_FIND,
  COMMAND_DELETE,
  COMMAND_SCENES,
  COMMAND_SAVE,
  COMMAND_SCREENSHOT,
  COMMAND_RESTART,
  COMMAND_CLEAR,
  COMMAND_HELP,
  COMMAND_QUIT,
  COMMAND_COUNT,
};

enum { SLOWEST_POWER = -5, FASTEST_POWER = 3, SHORTCUT_SIZE = 24 }; // speeds are powers of two

extern const struct command_info {
  void (*run)(struct sandbox *sandbox);
  int key;
  const char *hint;
  bool control, repeats;
} command_infos[COMMAND_COUNT];

extern const struct button coloring_buttons[TXS_COLORING_TEXELS + 1];
extern const struct button renderer_buttons[TXS_RENDERER_QUADS + 1];

void set_gravity(struct sandbox *sandbox, vec2 gravity);
void commands_from_keys(struct sandbox *sandbox, const struct input *input);
// As printed on the user's keyboard: "Ctrl+Z".
void shortcut_label(const struct input *input, int key, bool control, char label[SHORTCUT_SIZE]);
// If the pointer is in `box`, the status bar shows the hint and its shortcut. `key` may be 0.
void offer_hint(struct sandbox *sandbox, struct ui *ui, rect box, const char *hint, int key,
                bool control);

void toolbar(struct sandbox *sandbox, struct ui *ui, rect box);
void status_bar(struct sandbox *sandbox, struct ui *ui, rect box);
void sidebar(struct sandbox *sandbox, struct ui *ui, rect box);
void view_panel(struct sandbox *sandbox, struct ui *ui, rect box);
// A small heading, cut from the top of `area`, with an optional value on its right.
void heading(struct ui *ui, rect *area, const char *title, const char *value);
// Draws a panel with a title and a close button, and returns the room below them.
rect titled_panel(struct ui *ui, rect box, const char *title, bool *closed);

enum dialog { DIALOG_NONE, DIALOG_HELP, DIALOG_SCENES, DIALOG_SAVE, DIALOG_OPEN, DIALOG_FIND };

struct prompt {
  char text[PATH_SIZE];
  bool selected;
};

struct picker {
  struct card *cards;
  int count, built_in_count;
  double scroll;
};

void dialog_open(struct sandbox *sandbox, enum dialog dialog);
void dialog_draw(struct sandbox *sandbox, struct ui *ui);
// Draws a dialog's panel, title and close button, and returns the room inside.
rect dialog_frame(struct sandbox *sandbox, struct ui *ui, vec2 size, const char *title);
void picker_fill(struct sandbox *sandbox);
void picker_clear(struct picker *picker);
void picker_draw(struct sandbox *sandbox, struct ui *ui);
void help_draw(struct sandbox *sandbox, struct ui *ui);

/* ---- Messages: notice.c ---------------------------------------------------------------------- */

struct notice {
  char text[MESSAGE_SIZE];
  bool is_error; // which stays until it is dismissed or replaced
  double seconds_left;
};

// If `result` is a failure, shows "doing: why" and returns false.
bool succeeded(struct sandbox *sandbox, txs_result result, const char *doing);
void notice_error(struct sandbox *sandbox, const char *doing, const char *why);
// Empty if there is no message.
rect notice_box(const struct sandbox *sandbox, const struct canvas *canvas);
void notice_draw(struct sandbox *sandbox, struct ui *ui);

/* ---------------------------------------------------------------------------------------------- */

struct sandbox {
  struct sandbox_desc desc;
  txs_device_info device;
  uint64_t frame;
  bool quitting;

  txs_world *world;
  txs_world_desc settings; // the world's, as of this frame
  char source[PATH_SIZE], title[TITLE_SIZE];
  struct watch watch;
  struct history history;
  double since_watch;
  struct autosave autosave;
  bool edited; // since the autosave

  struct simulation simulation;
  struct camera camera;
  struct stage stage;

  enum tool tool;
  int ink;
  double brush; // texels across
  struct gesture gesture;
  vec2 last_pointer;
  vec2 last_gravity;    // before it was switched off
  double usual_gravity; // the scene's, which is halfway out on the dial
  struct inspector inspector;
  struct labels labels;

  enum dialog dialog;
  struct prompt prompt;
  struct picker picker;
  struct notice notice;
  bool view_panel_open;
  double sidebar_scroll;
  char hint[MESSAGE_SIZE];
};

#endif
