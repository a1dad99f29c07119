// The scene picker: built-in scenes and then the user's saves, newest first, each with a picture.
#include "state.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { COLUMNS = 4, CARD_HEIGHT = 146, CARD_GAP = 10, SECTION_HEIGHT = 26 };
enum { PICKER_WIDTH = 860, PICKER_HEIGHT = 630 };
enum { LARGEST_PICTURED = 16 << 20 }; // bytes; a larger save would take too long to load

struct card {
  char source[PATH_SIZE], title[TITLE_SIZE];
  double modified;
  struct texture picture;
  bool tried;
};

static void add_card(struct picker *picker, const char *source) {
  struct card *cards = realloc(picker->cards, (picker->count + 1) * sizeof *cards);
  if (!cards) return;
  picker->cards = cards;
  struct card *card = &cards[picker->count++];
  struct stat status;
  if (stat(source, &status) != 0) status = (struct stat){0};
  *card = (struct card){.modified = (double)status.st_mtime,
                        .tried = status.st_size > LARGEST_PICTURED};
  snprintf(card->source, sizeof card->source, "%s", source);
  title_of(source, card->title);
}

static void drop_cards(struct picker *picker, int kept) {
  while (picker->count > kept) texture_free(&picker->cards[--picker->count].picture);
}

void picker_clear(struct picker *picker) {
  drop_cards(picker, 0);
  free(picker->cards);
  *picker = (struct picker){0};
}

static int newest_first(const void *a, const void *b) {
  const struct card *first = a, *second = b;
  if (first->modified == second->modified) return strcmp(first->title, second->title);
  return first->modified > second->modified ? -1 : 1;
}

static void add_saves(struct sandbox *sandbox) {
  DIR *folder = sandbox->desc.folder ? opendir(sandbox->desc.folder) : NULL;
  if (!folder) return;
  for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
    const char *extension = strrchr(entry->d_name, '.');
    char path[PATH_SIZE];
    if (entry->d_name[0] != '.' && extension && strcasecmp(extension, SNAPSHOT) == 0 &&
        save_path(sandbox, entry->d_name, path))
      add_card(&sandbox->picker, path);
  }
  closedir(folder);
}

void picker_fill(struct sandbox *sandbox) {
  struct picker *picker = &sandbox->picker;
  if (picker->count == 0) {
    add_card(picker, PLAYGROUND);
    add_card(picker, EMPTY_SCENE);
    for (int i = 0; txs_builtin_scene(i); i++) add_card(picker, txs_builtin_scene(i));
    picker->built_in_count = picker->count;
  }
  drop_cards(picker, picker->built_in_count);
  add_saves(sandbox);
  if (picker->count > picker->built_in_count)
    qsort(picker->cards + picker->built_in_count, picker->count - picker->built_in_count,
          sizeof *picker->cards, newest_first);
}

// A save that cannot be read gets no picture; clicking it says why.
static void take_picture(const struct sandbox *sandbox, struct card *card, struct pixel_box size) {
  txs_world *world = NULL;
  txs_picture picture = {0};
  card->tried = true;
  if (scene_load(sandbox, card->source, NULL, NULL, &world) != TXS_OK) return;
  if (txs_draw_picture(world, &(txs_draw_desc){size.width, size.height}, &picture) == TXS_OK)
    texture_upload(&card->picture, &picture);
  txs_picture_free(&picture);
  txs_world_destroy(world);
}

// `may_load` allows one picture a frame, which keeps the picker responsive while they come in.
static void draw_card(struct sandbox *sandbox, struct ui *ui, rect box, struct card *card,
                      bool *may_load) {
  ui_button_face(ui, box, (struct button){0});
  if (ui_hovered(ui, box)) canvas_frame(ui->canvas, box, CORNER_RADIUS, 2, COLOR_ACCENT);
  if (ui_clicked(ui, box) && scene_open(sandbox, card->source) == TXS_OK)
    dialog_open(sandbox, DIALOG_NONE);
  rect picture = rect_inset(box, 5, 5), label = cut_bottom(&picture, 24);
  label.y += 2;
  canvas_text(ui->canvas, label, (struct text_style){13, COLOR_TEXT, ALIGN_CENTRE}, card->title);
  bool visible = box.y < ui->reach.y + ui->reach.height && box.y + box.height > ui->reach.y;
  if (*may_load && visible && !card->tried) {
    take_picture(sandbox, card, canvas_pixels(ui->canvas, picture));
    *may_load = false;
  }
  if (card->picture.name)
    canvas_picture(ui->canvas, &card->picture, picture, COLOR_WHITE);
  else
    canvas_rect(ui->canvas, picture, 0, COLOR_BACKDROP);
}

static double cards_height(int count) {
  return ceil((double)count / COLUMNS) * (CARD_HEIGHT + CARD_GAP);
}

static void draw_cards(struct sandbox *sandbox, struct ui *ui, rect area) {
  struct picker *picker = &sandbox->picker;
  bool may_load = !ui->input->held && !ui->input->released;
  rect grid = cut_top(&area, cards_height(picker->built_in_count));
  heading(ui, &area, "YOUR SAVES", NULL);
  for (int i = 0; i < picker->count; i++) {
    int save = i - picker->built_in_count;
    rect box =
        grid_cell(save < 0 ? grid : area, COLUMNS, CARD_HEIGHT, CARD_GAP, save < 0 ? i : save);
    draw_card(sandbox, ui, box, &picker->cards[i], &may_load);
  }
  if (picker->count == picker->built_in_count)
    canvas_text(ui->canvas, cut_top(&area, SECTION_HEIGHT), STYLE_DIM, "None yet.");
}

void picker_draw(struct sandbox *sandbox, struct ui *ui) {
  struct picker *picker = &sandbox->picker;
  rect area = dialog_frame(sandbox, ui, (vec2){PICKER_WIDTH, PICKER_HEIGHT}, "Choose a scene");
  rect foot = cut_bottom(&area, ROW_HEIGHT);
  cut_bottom(&area, 2 * GAP);
  if (ui_button(ui, cut_right(&foot, 120), (struct button){"Open a file…"}))
    dialog_open(sandbox, DIALOG_OPEN);
  canvas_text(
      ui->canvas, foot, STYLE_DIM,
      has_mosaic(sandbox->world) && sandbox->pictures.next_use != USE_AS_SAND
          ? "Drop a picture on the window to use it in this scene. Scenes and snapshots open too."
          : "Drop a picture on the window and it turns to sand. Scenes and snapshots open too.");
  double saves_height = fmax(cards_height(picker->count - picker->built_in_count), SECTION_HEIGHT);
  double height = cards_height(picker->built_in_count) + SECTION_HEIGHT + saves_height;
  rect outer;
  draw_cards(sandbox, ui, ui_scroll_begin(ui, area, height, &picker->scroll, &outer));
  ui_scroll_end(ui, outer);
}
