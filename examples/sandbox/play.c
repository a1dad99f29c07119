// The play tool, which leaves it to the world what the pointer does.
#include "state.h"

txs_pointer_desc pointer_of(const txs_world *world) {
  txs_pointer_desc pointer = {0};
  txs_get_pointer(world, &pointer);
  return pointer;
}

bool is_playable(const txs_world *world) {
  return pointer_of(world).kind != TXS_POINTER_NONE || has_mosaic(world) ||
         txs_get_capture(world, NULL) || txs_get_chime(world, NULL);
}

void play_point(struct sandbox *sandbox, const struct ui *ui) {
  const struct input *input = ui->input;
  const struct gesture *gesture = &sandbox->gesture;
  bool pressed = gesture->button && gesture->tool == TOOL_PLAY;
  bool hovering = !gesture->button && sandbox->tool == TOOL_PLAY && !input->pinching &&
                  ui_hovered(ui, sandbox->camera.viewport);
  vec2 at = input->pointer;
  txs_result result = TXS_OK;
  // A slow frame can hold a press just after the last release, and a move just after the press.
  if (pressed && input->pressed) {
    result = txs_point_away(sandbox->world);
    at = input->pressed_at;
  }
  if (result == TXS_OK)
    result = pressed || hovering ? sandbox->space->point(sandbox, at, pressed)
                                 : txs_point_away(sandbox->world);
  succeeded(sandbox, result, "Cannot point");
  if (sandbox->tool == TOOL_PLAY && input->path_count > 0) stage_disturb(&sandbox->stage);
}

txs_material debris_of(const txs_world *world) {
  txs_mosaic_desc backdrop;
  txs_capture_desc capture;
  if (txs_get_backdrop(world, &backdrop)) return backdrop.material;
  return txs_get_capture(world, &capture) ? capture.material : 0;
}

void fallen_on_edit(struct fallen *fallen) { *fallen = (struct fallen){fallen->count}; }

void fallen_on_ask(struct sandbox *sandbox) {
  sandbox->fallen.standing = txs_standing_points(sandbox->world);
  sandbox->fallen.asked = true;
}

void fallen_on_answer(struct sandbox *sandbox, const txs_answer *counts) {
  struct fallen *fallen = &sandbox->fallen;
  txs_material debris = debris_of(sandbox->world);
  if (!fallen->asked || !debris) return;
  size_t present = fallen->standing + counts->by_material[debris];
  if (present < fallen->present) fallen->count += fallen->present - present;
  fallen->present = present;
}
