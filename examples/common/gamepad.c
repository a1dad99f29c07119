#include "gamepad.h"

#include <SDL.h>

static const double DEAD_ZONE = 0.2, FIRM_PUSH = 0.6;

static double axis_of(SDL_GameController *controller, SDL_GameControllerAxis axis) {
  return (double)SDL_GameControllerGetAxis(controller, axis) / SDL_JOYSTICK_AXIS_MAX;
}

static vec2 shaped(vec2 stick) {
  double length = vec2_length(stick);
  if (length <= DEAD_ZONE) return (vec2){0, 0};
  return vec2_scale(stick, (fmin(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length);
}

static void read_controller(struct gamepad *pad, SDL_GameController *controller) {
#define AXIS(name) axis_of(controller, SDL_CONTROLLER_AXIS_##name)
#define BUTTON(name) SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_##name)
  pad->left_stick = shaped((vec2){AXIS(LEFTX) + BUTTON(DPAD_RIGHT) - BUTTON(DPAD_LEFT),
                                  AXIS(LEFTY) + BUTTON(DPAD_DOWN) - BUTTON(DPAD_UP)});
  pad->right_stick = shaped((vec2){AXIS(RIGHTX), AXIS(RIGHTY)});
  const bool down[] = {BUTTON(A),
                       BUTTON(B),
                       BUTTON(START),
                       BUTTON(LEFTSHOULDER) || AXIS(TRIGGERLEFT) > FIRM_PUSH,
                       BUTTON(RIGHTSHOULDER) || AXIS(TRIGGERRIGHT) > FIRM_PUSH,
                       -pad->left_stick.y > FIRM_PUSH,
                       pad->left_stick.y > FIRM_PUSH,
                       -pad->left_stick.x > FIRM_PUSH,
                       pad->left_stick.x > FIRM_PUSH};
  for (int i = 0; i < COUNT_OF(down); i++) pad->held |= (unsigned)down[i] << i;
}

void gamepad_poll(struct gamepad *pad) {
  if (!SDL_WasInit(SDL_INIT_GAMECONTROLLER) && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
    return;
  SDL_GameControllerUpdate();
  SDL_GameController *controller = pad->controller;
  if (controller && !SDL_GameControllerGetAttached(controller)) {
    SDL_GameControllerClose(controller);
    controller = NULL;
  }
  for (int i = 0; !controller && i < SDL_NumJoysticks(); i++)
    if (SDL_IsGameController(i)) controller = SDL_GameControllerOpen(i);
  unsigned before = pad->held;
  *pad = (struct gamepad){.controller = controller};
  if (controller) read_controller(pad, controller);
  pad->pressed = pad->held & ~before;
}
