// Messages to the user.
#ifndef SANDBOX_NOTICE_H
#define SANDBOX_NOTICE_H

#include "widgets.h"

struct sandbox;

enum { MESSAGE_SIZE = 1024 };

struct notice {
  char text[MESSAGE_SIZE];
  bool is_error; // which stays until it is dismissed or replaced
  double seconds_left;
  char warnings[MESSAGE_SIZE]; // of this frame, at whose end they become the text
};

// If `result` is a failure, shows "doing: why" and returns false.
bool succeeded(struct sandbox *sandbox, txs_result result, const char *doing);
// For the library's warnings. An empty one is none.
void sandbox_warn(struct sandbox *sandbox, const char *message);
void notice_error(struct sandbox *sandbox, const char *doing, const char *why);
// Empty if there is no message.
rect notice_box(const struct sandbox *sandbox, const struct canvas *canvas);
void notice_draw(struct sandbox *sandbox, struct ui *ui);

#endif
