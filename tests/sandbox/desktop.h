// A private X server, a program in a real window on it, and a hand on its mouse and keys.
// What is on the screen is read from the program's --transcript. Every wait is for a condition.
#ifndef TESTS_SANDBOX_DESKTOP_H
#define TESTS_SANDBOX_DESKTOP_H

#include "checks.h"

#include <sys/types.h>

enum { TEXT_SIZE = 4096 };

// Fails the test if `condition` is not true within a minute.
#define wait_until(condition)                                                                      \
  for (double deadline_ = desktop_deadline(); !(condition);)                                       \
  desktop_pause(deadline_, #condition, __FILE__, __LINE__)
double desktop_deadline(void);
void desktop_pause(double deadline, const char *condition, const char *file, int line);

// For a cmocka group. The first also enters a new folder, which is the user's data folder too.
int desktop_start(void **state);
int desktop_stop(void **state);

// Runs a command, split at spaces, and returns its exit status. Its output goes to "output.txt".
int run(const char *format, ...) __attribute__((format(printf, 1, 2)));
#define xdotool(...) assert_int_equal(run("xdotool " __VA_ARGS__), 0)
void write_file(const char *path, const char *text);
// Valid until the next call. Empty if there is no such file.
const char *read_file(const char *path);
bool exists(const char *path);

// Runs the program to its end, as `run` does.
int program_run(const char *path, const char *arguments);
// Starts the program and waits for its first frame. Its window is at the screen's corner.
void program_start(const char *path, const char *arguments);
// Sends it a signal, unless that is 0, and returns the exit status, or -1 if the signal ended it.
int program_stop(int signal);
// Freezes it, so that a second can be started. program_stop ends both.
void program_set_aside(void);
void program_resize(int width, int height);

// Whether some text on the screen contains this.
bool shows(const char *text);
// The middle, in pixels, of the uppermost text that is exactly this. Waits for it.
vec2 place_of(const char *text);
void click_at(vec2 pixel);
void click(const char *text);

#endif
