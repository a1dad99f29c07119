#include "cli/child.h"

#include "base/path.h"
#include "cli/command_line.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

enum { PIPE_SIZE = 1 << 20 };

// NOLINTNEXTLINE(performance-no-int-to-ptr): the C library hands out handles as integers too
static HANDLE as_handle(intptr_t number) { return (HANDLE)number; }

// Only an .exe on the PATH. Left to itself, Windows would try the current folder first.
static bool find_program(const char *name, wchar_t file[TXS_PATH_SIZE]) {
  wchar_t wide[TXS_PATH_SIZE];
  const wchar_t *folders = _wgetenv(L"PATH");
  if (!folders || !folders[0] || !txs_widen(name, wide)) return false;
  DWORD length = SearchPathW(folders, wide, L".exe", TXS_PATH_SIZE, file, NULL);
  return length > 0 && length < TXS_PATH_SIZE;
}

int child_spawn(child *program, char *const *arguments, int input) {
  char line[TXS_PATH_SIZE];
  wchar_t file[TXS_PATH_SIZE], wide_line[TXS_PATH_SIZE];
  if (!find_program(arguments[0], file)) return ENOENT;
  if (!join_command_line(arguments, line, sizeof line)) return E2BIG;
  if (!txs_widen(line, wide_line)) return errno;
  STARTUPINFOW start = {.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = as_handle(_get_osfhandle(input)),
                        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                        .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started;
  if (!SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) ||
      !CreateProcessW(file, wide_line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &started))
    return GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOEXEC;
  CloseHandle(started.hThread);
  program->process = (intptr_t)started.hProcess;
  return 0;
}

int child_make_pipe(int ends[2]) { return _pipe(ends, PIPE_SIZE, O_BINARY | O_NOINHERIT); }

void child_kill(const child *program) {
  if (program->process) TerminateProcess(as_handle(program->process), 1);
}

bool child_reap(const child *program) {
  DWORD ending = 1;
  WaitForSingleObject(as_handle(program->process), INFINITE);
  GetExitCodeProcess(as_handle(program->process), &ending);
  CloseHandle(as_handle(program->process));
  return ending == 0;
}
