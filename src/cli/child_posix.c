#include "cli/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int child_spawn(child *program, char *const *arguments, int input) {
  posix_spawn_file_actions_t actions;
  int error = posix_spawn_file_actions_init(&actions);
  if (error) return error;
  pid_t process = 0;
  error = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  if (!error) error = posix_spawnp(&process, arguments[0], &actions, NULL, arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  if (!error) program->process = process;
  return error;
}

int child_make_pipe(int ends[2]) {
  return pipe(ends) == 0 ? fcntl(ends[1], F_SETFD, FD_CLOEXEC) : -1;
}

void child_kill(const child *program) {
  if (program->process) kill((pid_t)program->process, SIGKILL);
}

bool child_reap(const child *program) {
  int ending = -1;
  while (waitpid((pid_t)program->process, &ending, 0) < 0 && errno == EINTR) continue;
  return ending == 0;
}
