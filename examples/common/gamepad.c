#include "gamepad.h"

#include <SDL.h>

static double axis_of(SDL_GameController *controller, SDL_GameControllerAxis axis) {
  return (double)SDL_GameControllerGetAxis(controller, axis) / SDL_JOYSTICK_AXIS_MAX;
}

static struct gamepad_reading read_controller(SDL_GameController *controller) {
#define AXIS(name) axis_of(controller, SDL_CONTROLLER_AXIS_##name)
#define BUTTON(name) SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_##name)
  return (struct gamepad_reading){
      .left_stick = {AXIS(LEFTX), AXIS(LEFTY)},
      .right_stick = {AXIS(RIGHTX), AXIS(RIGHTY)},
      .cross = {BUTTON(DPAD_RIGHT) - BUTTON(DPAD_LEFT), BUTTON(DPAD_DOWN) - BUTTON(DPAD_UP)},
      .left_trigger = BUTTON(LEFTSHOULDER) + AXIS(TRIGGERLEFT),
      .right_trigger = BUTTON(RIGHTSHOULDER) + AXIS(TRIGGERRIGHT),
      .a = BUTTON(A),
      .b = BUTTON(B),
      .start = BUTTON(START),
  };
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
  pad->controller = controller;
  gamepad_take(pad, controller ? read_controller(controller) : (struct gamepad_reading){0});
}
