#include "cli/child.h"

#include <errno.h>
#include <unistd.h>

int child_start(child *program, char *const *arguments) {
  int ends[2];
  if (child_make_pipe(ends) != 0) return errno;
  int error = child_spawn(program, arguments, ends[0]);
  close(ends[0]);
  if (!error) program->input = fdopen(ends[1], "wb");
  if (program->input) return 0;
  close(ends[1]);
  return error ? error : ENOMEM;
}

bool child_wait(child *program) {
  bool closed = program->input && fclose(program->input) == 0;
  bool succeeded = program->process && child_reap(program);
  *program = (child){0};
  return closed && succeeded;
}
