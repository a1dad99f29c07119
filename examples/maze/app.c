#include "app.h"
#include "hud.h"

static const double LAST_LOOK_SECONDS = 0.9; // before the verdict covers the scene
static const double CATCH_UP_SECONDS = 0.2;  // a frame, while a kept round is brought back

static void on_cue(void *user, enum cue cue, vec2 at) {
  struct app *app = user;
  if (app->screen == SCREEN_RETURN) return;
  stage_cue(&app->stage, cue, at);
  sounds_cue(&app->sounds, cue, vec2_sub(at, app->round.game.at), app->stage.now);
}

static void tell(struct app *app, const char *notice) {
  snprintf(app->notice, sizeof app->notice, "%s", notice ? notice : "");
}

static void tell_of_checkpoint(struct app *app, const char *fault) {
  if (fault) snprintf(app->notice, sizeof app->notice, "The round is not being kept. %s", fault);
}

static void show(struct app *app, enum screen screen) {
  app->screen = screen;
  app->choice = 0;
  app->hands.shot = app->hands.blasted = false;
  tell_of_checkpoint(app, checkpoint_save(&app->checkpoint, &app->round));
}

static txs_result begin_round(struct app *app, enum screen screen) {
  struct game *game = &app->round.game;
  app->desc.forest.level = app->level;
  if (app->round.recording.count > 0) {
    app->previous = app->round;
    app->round = (struct round){0};
  }
  TRY(round_begin(&app->round, &app->desc));
  game->on_cue = on_cue;
  game->user = app;
  double now = app->stage.now;
  app->stage = stage_create(game);
  app->stage.now = now;
  app->clock = (txs_clock){0};
  show(app, screen);
  return scenery_dress(app->scenery, &game->forest);
}

txs_result app_begin(struct app *app) {
  bool by_person = !app->desc.autoplay && !app->desc.replay;
  if (!by_person) app->checkpoint.path = NULL;
  tell(app, scores_load(&app->scores, app->scores_path));
  tell_of_checkpoint(app, checkpoint_load(&app->checkpoint, &app->desc.forest));
  txs_device_info device;
  TRY(txs_device_get_info(app->desc.forest.device, &device));
  app->scenery = scenery_create(device.software);
  if (!app->scenery) return TXS_ERROR_SHADER;
  app->level = app->desc.forest.level;
  app->desc.person = hands_pilot(&app->hands);
  if (app->checkpoint.past.count > 0) return begin_round(app, SCREEN_RETURN);
  return begin_round(app, by_person ? SCREEN_TITLE : SCREEN_PLAY);
}

const struct round *app_latest_round(const struct app *app) {
  return app->previous.recording.count > 0 ? &app->previous : &app->round;
}

void app_end(struct app *app) {
  checkpoint_save(&app->checkpoint, &app->round);
  app->checkpoint.path = NULL;
  recording_free(&app->checkpoint.past);
  round_end(&app->previous);
  round_end(&app->round);
  scenery_destroy(app->scenery);
  app->scenery = NULL;
}

// Only a person's win on a generated maze counts.
static void keep_score(struct app *app) {
  const struct game *game = &app->round.game;
  app->is_best = false;
  if (app->desc.autoplay || app->desc.replay || app->desc.forest.map) return;
  app->is_best = game->score > app->scores.levels[game->level - 1].score;
  struct best win = {game->score, (int)game_seconds(game), app->desc.forest.seed};
  tell(app, scores_add(&app->scores, app->scores_path, game->level, win));
}

static txs_result play(struct app *app, const struct input *input, const struct gamepad *pad) {
  struct game *game = &app->round.game;
  if (game->outcome != PLAYING) {
    bool won = game->outcome == WON;
    if (stage_echo(&app->stage, won ? CUE_WON : CUE_LOST, LAST_LOOK_SECONDS) == 0)
      show(app, won ? SCREEN_WON : SCREEN_LOST);
    return TXS_OK;
  }
  hands_read(&app->hands, input, pad, stage_on_screen(&app->stage, app->stage.hero));
  int steps = txs_clock_advance(&app->clock, game->forest.world, input->seconds);
  TRY(game_advance(game, steps, app->round.pilot));
  if (app->round.recording.count > 0) round_end(&app->previous);
  if (game->outcome == WON) keep_score(app);
  return TXS_OK;
}

static txs_result catch_up(struct app *app) {
  TRY(checkpoint_catch_up(&app->checkpoint, &app->round, CATCH_UP_SECONDS));
  enum outcome outcome = app->round.game.outcome;
  if (outcome == WON) keep_score(app);
  if (app->checkpoint.past.count == 0) show(app, outcome == PLAYING ? SCREEN_PAUSE : SCREEN_PLAY);
  return TXS_OK;
}

static txs_result obey(struct app *app, enum command command) {
  switch (command) {
  case COMMAND_PLAY:
    if (app->level != app->round.game.level) return begin_round(app, SCREEN_PLAY);
    show(app, SCREEN_PLAY);
    break;
  case COMMAND_RETRY: return begin_round(app, SCREEN_PLAY);
  case COMMAND_NEW_MAZE: app->desc.forest.seed++; return begin_round(app, SCREEN_PLAY);
  case COMMAND_NEXT_LEVEL: app->level++; return begin_round(app, SCREEN_PLAY);
  case COMMAND_EASIER: app->level = (app->level + LEVEL_COUNT - 2) % LEVEL_COUNT + 1; break;
  case COMMAND_HARDER: app->level = app->level % LEVEL_COUNT + 1; break;
  case COMMAND_MUTE: app->sounds.muted = !app->sounds.muted; break;
  case COMMAND_TITLE:
    app->desc.replay = NULL;
    recording_free(&app->checkpoint.past);
    return begin_round(app, SCREEN_TITLE);
  default: break;
  }
  return TXS_OK;
}

static txs_result run_frame(struct app *app, struct canvas *canvas, const struct input *input,
                            const struct gamepad *pad, enum command *command) {
  const struct game *game = &app->round.game;
  bool playing = app->screen == SCREEN_PLAY;
  thumbs_read(&app->thumbs, input, pad, canvas_bounds(canvas));
  if (playing && app->thumbs.in_use) pad = &app->thumbs.pad;
  if (playing) TRY(play(app, input, pad));
  if (app->screen == SCREEN_RETURN) TRY(catch_up(app));
  double seconds = app->screen == SCREEN_PAUSE ? 0 : fmin(input->seconds, 0.1);
  stage_follow(&app->stage, game, canvas_bounds(canvas), seconds, app->clock.remainder);
  TRY(stage_draw(&app->stage, app->scenery, canvas, game));
  if (playing) {
    hud_draw(canvas, app->scenery, &app->stage, game);
    thumbs_draw(&app->thumbs, input, canvas, game->recharge == 0);
  } else {
    *command = screen_run(app, canvas, input, pad);
  }

  if (input_pressed(input, 'm')) *command = COMMAND_MUTE;
  bool pausing = input->lost_focus && !app->desc.autoplay && !app->desc.replay;
  if (input_pressed(input, KEY_ESCAPE) || input_pressed(input, 'p') || pad->pressed & PAD_START) {
    if (app->screen == SCREEN_PAUSE && !*command) *command = COMMAND_PLAY;
    pausing = true;
  }
  if (pausing && playing && game->outcome == PLAYING) show(app, SCREEN_PAUSE);
  return obey(app, *command);
}

bool app_frame(struct app *app, struct canvas *canvas, const struct input *input,
               const struct gamepad *pad) {
  enum command command = COMMAND_NONE;
  app->failure = run_frame(app, canvas, input, pad, &command);
  return app->failure == TXS_OK && command != COMMAND_QUIT && !input->quit;
}
