#include "desktop.h"
#include "stopwatch.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define TRANSCRIPT "screen.txt"
enum { PATIENCE_SECONDS = 60, MOST_WORDS = 128, FILE_SIZE = 65536 };

extern char **environ;
static pid_t server, program, set_aside;
static char folder[TEXT_SIZE];

double desktop_deadline(void) { return seconds_now() + PATIENCE_SECONDS; }

void desktop_pause(double deadline, const char *condition, const char *file, int line) {
  bool ended = program && waitpid(program, NULL, WNOHANG) == program;
  if (ended) program = 0;
  if (ended || seconds_now() > deadline) {
    fprintf(stderr, "The screen holds:\n%s", read_file(TRANSCRIPT));
    fail_msg("%s:%d: %s waiting for %s", file, line, ended ? "the program ended" : "gave up",
             condition);
  }
  nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
}

// `command` is split in place. With an `output`, stdout goes there; if `joined`, so does stderr.
static pid_t launch(const char *path, char *command, const char *output, bool joined) {
  char *words[MOST_WORDS] = {0}, *rest = NULL;
  for (int i = 0; i < MOST_WORDS - 1; i++) words[i] = strtok_r(i ? NULL : command, " ", &rest);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (output)
    posix_spawn_file_actions_addopen(&actions, 1, output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  if (joined) posix_spawn_file_actions_adddup2(&actions, 1, 2);
  pid_t child = 0;
  int error = posix_spawnp(&child, path ? path : command, &actions, NULL, words, environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error) fail_msg("cannot run %s: %s", command, strerror(error));
  return child;
}

static int finish(pid_t child, int signal) {
  int status = 0;
  if (child <= 0) return -1;
  if (signal) kill(child, signal);
  return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int run(const char *format, ...) {
  char command[TEXT_SIZE];
  va_list values;
  va_start(values, format);
  vsnprintf(command, sizeof command, format, values);
  va_end(values);
  return finish(launch(NULL, command, "output.txt", true), 0);
}

int program_run(const char *path, const char *arguments) {
  char command[TEXT_SIZE];
  snprintf(command, sizeof command, "program %s", arguments);
  return finish(launch(path, command, "output.txt", true), 0);
}

void write_file(const char *path, const char *text) {
  FILE *file = fopen(path, "w");
  assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

const char *read_file(const char *path) {
  static char text[FILE_SIZE];
  FILE *file = fopen(path, "r");
  text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
  if (file) fclose(file);
  return text;
}

bool exists(const char *path) { return access(path, F_OK) == 0; }

int desktop_start(void **state __attribute__((unused))) {
  const char *temporary = getenv("TMPDIR");
  snprintf(folder, sizeof folder, "%s/texelsand-XXXXXX", temporary ? temporary : "/tmp");
  if (!mkdtemp(folder) || chdir(folder) != 0) return -1;
  // The server takes a display that is free, and writes its number once it is ready.
  char command[] = "Xvfb -displayfd 1 -screen 0 1920x1200x24 -dpi 96 -nolisten tcp -noreset -r";
  server = launch(NULL, command, "display.txt", false);
  wait_until(strchr(read_file("display.txt"), '\n'));
  char display[32];
  snprintf(display, sizeof display, ":%ld", strtol(read_file("display.txt"), NULL, 10));
  return setenv("DISPLAY", display, 1) || setenv("SDL_VIDEODRIVER", "x11", 1) ||
         setenv("XDG_DATA_HOME", folder, 1) || setenv("LC_ALL", "C.UTF-8", 1) ||
         unsetenv("XMODIFIERS");
}

int desktop_stop(void **state __attribute__((unused))) {
  program_stop(SIGKILL);
  finish(server, SIGTERM);
  return run("rm -r ../%s", strrchr(folder, '/') + 1);
}

void program_start(const char *path, const char *arguments) {
  char command[TEXT_SIZE];
  snprintf(command, sizeof command, "program --transcript " TRANSCRIPT " %s", arguments);
  remove(TRANSCRIPT);
  program = launch(path, command, NULL, false);
  wait_until(exists(TRANSCRIPT));
  xdotool("search --all --pid %d --name Texelsand windowmove --sync 0 0 windowfocus --sync",
          (int)program);
}

void program_set_aside(void) {
  kill(program, SIGSTOP);
  set_aside = program;
}

int program_stop(int signal) {
  finish(set_aside, SIGKILL);
  int status = finish(program, signal);
  program = set_aside = 0;
  return status;
}

void program_resize(int width, int height) {
  xdotool("search --all --pid %d --name Texelsand windowsize --sync %d %d", (int)program, width,
          height);
}

bool shows(const char *text) { return strstr(read_file(TRANSCRIPT), text) != NULL; }

static bool find_text(const char *text, vec2 *pixel) {
  bool found = false;
  for (const char *line = read_file(TRANSCRIPT); *line; line += strcspn(line, "\n") + 1) {
    char *rest = NULL;
    vec2 at = {strtod(line, &rest), 0};
    at.y = strtod(rest, &rest);
    if (strcspn(++rest, "\n") != strlen(text) || strncmp(rest, text, strlen(text)) != 0) continue;
    *pixel = at;
    found = true;
  }
  return found;
}

vec2 place_of(const char *text) {
  vec2 pixel = {0, 0};
  wait_until(find_text(text, &pixel));
  return pixel;
}

void click_at(vec2 pixel) { xdotool("mousemove %.0f %.0f click 1", pixel.x, pixel.y); }
void click(const char *text) { click_at(place_of(text)); }
