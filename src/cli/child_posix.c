#include "cli/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static int spawn(child *program, char *const *arguments, int input) {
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

int child_start(child *program, char *const *arguments) {
  int ends[2];
  if (pipe(ends) != 0) return errno;
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  int error = spawn(program, arguments, ends[0]);
  close(ends[0]);
  if (!error) program->input = fdopen(ends[1], "wb");
  if (program->input) return 0;
  close(ends[1]);
  return error ? error : ENOMEM;
}

void child_kill(const child *program) {
  if (program->process) kill((pid_t)program->process, SIGKILL);
}

bool child_wait(child *program) {
  bool closed = program->input && fclose(program->input) == 0;
  int ending = -1;
  while (program->process && waitpid((pid_t)program->process, &ending, 0) < 0 && errno == EINTR)
    continue;
  *program = (child){0};
  return closed && ending == 0;
}
