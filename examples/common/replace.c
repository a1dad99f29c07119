#include "replace.h"

#include <errno.h>

#ifdef _WIN32
#include <windows.h>

// Here `rename` refuses to replace. The program's manifest makes this call take UTF-8.
bool replace_file(const char *from, const char *to) {
  if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
  DWORD error = GetLastError();
  errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
  return false;
}
#else
bool replace_file(const char *from, const char *to) { return rename(from, to) == 0; }
#endif

bool replace_with_draft(FILE *file, const char *draft, const char *to) {
  bool whole = !ferror(file);
  if (fclose(file) == 0 && whole && replace_file(draft, to)) return true;
  int cause = errno;
  remove(draft);
  errno = cause;
  return false;
}
