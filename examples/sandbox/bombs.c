// The bomb tool, and the flash that shows how far it reached.
#include "state.h"

static const double FLASH_SECONDS = 0.3;

void bomb_set_off(struct sandbox *sandbox, vec2 at) {
  if (!camera_is_in_world(&sandbox->camera, at)) return;
  txs_explosion_desc desc = {at.x, at.y, tools_reach(sandbox, TOOL_BOMB)};
  edit_begin(sandbox);
  if (edit_end(sandbox, txs_explode(sandbox->world, &desc), "Cannot set that off"))
    sandbox->flash = (struct flash){at, desc.radius, FLASH_SECONDS};
}

void bomb_draw_flash(struct sandbox *sandbox, struct ui *ui) {
  struct flash *flash = &sandbox->flash;
  if (flash->seconds_left <= 0) return;
  double left = flash->seconds_left / FLASH_SECONDS;
  double radius = flash->radius * sandbox->camera.scale * (1 - 0.6 * left * left);
  vec2 at = camera_to_screen(&sandbox->camera, flash->at);
  canvas_circle(ui->canvas, at, radius, color_fade(0xFFE6A0FF, 0.6 * left * left));
  canvas_ring(ui->canvas, at, radius, 3, color_fade(0xFFA226FF, left));
  flash->seconds_left -= fmin(ui->input->seconds, FLASH_SECONDS / 4);
}
