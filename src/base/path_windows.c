#include "base/path.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

static int errno_of(DWORD error) {
  switch (error) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND:
  case ERROR_INVALID_DRIVE:
  case ERROR_BAD_NETPATH:
  case ERROR_BAD_NET_NAME: return ENOENT;
  case ERROR_ACCESS_DENIED:
  case ERROR_SHARING_VIOLATION:
  case ERROR_WRITE_PROTECT: return EACCES;
  case ERROR_INSUFFICIENT_BUFFER:
  case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
  case ERROR_NO_UNICODE_TRANSLATION: return EILSEQ;
  case ERROR_INVALID_NAME: return EINVAL;
  case ERROR_DISK_FULL: return ENOSPC;
  default: return EIO;
  }
}

static int fail(void) {
  errno = errno_of(GetLastError());
  return -1;
}

bool txs_widen(const char *text, wchar_t wide[TXS_PATH_SIZE]) {
  if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, TXS_PATH_SIZE))
    return true;
  fail();
  return false;
}

FILE *txs_fopen(const char *path, const char *mode) {
  wchar_t wide[TXS_PATH_SIZE], wide_mode[TXS_PATH_SIZE];
  return txs_widen(path, wide) && txs_widen(mode, wide_mode) ? _wfopen(wide, wide_mode) : NULL;
}

int txs_open(const char *path, int flags, mode_t mode) {
  wchar_t wide[TXS_PATH_SIZE];
  return txs_widen(path, wide) ? _wopen(wide, flags, mode & (S_IREAD | S_IWRITE)) : -1;
}

// Told by name, since opening a pipe would use it up. In full, NUL is \\.\NUL. Zero for a file.
static mode_t device_mode(const wchar_t *path) {
  static const wchar_t devices[] = L"\\\\.\\", pipes[] = L"\\\\.\\pipe\\";
  wchar_t full[TXS_PATH_SIZE];
  DWORD length = GetFullPathNameW(path, TXS_PATH_SIZE, full, NULL);
  if (length == 0 || length >= TXS_PATH_SIZE) return 0;
  if (_wcsnicmp(full, pipes, wcslen(pipes)) == 0) return S_IFIFO;
  bool is_device = wcsncmp(full, devices, wcslen(devices)) == 0 && !wcschr(full, L':');
  return is_device ? S_IFCHR : 0;
}

int txs_stat(const char *path, struct stat *status) {
  wchar_t wide[TXS_PATH_SIZE];
  if (!txs_widen(path, wide)) return -1;
  *status = (struct stat){.st_mode = device_mode(wide)};
  if (status->st_mode) return 0;
  DWORD attributes = GetFileAttributesW(wide);
  if (attributes == INVALID_FILE_ATTRIBUTES) return fail();
  status->st_mode = (attributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG) | S_IREAD |
                    (attributes & FILE_ATTRIBUTE_READONLY ? 0 : S_IWRITE);
  return 0;
}

int txs_access(const char *path, int mode) {
  wchar_t wide[TXS_PATH_SIZE];
  return txs_widen(path, wide) ? _waccess(wide, mode) : -1;
}

int txs_chmod(const char *path, mode_t mode) {
  wchar_t wide[TXS_PATH_SIZE];
  return txs_widen(path, wide) ? _wchmod(wide, mode & (S_IREAD | S_IWRITE)) : -1;
}

int txs_mkdir(const char *path, mode_t mode) {
  (void)mode; // a folder takes its parent's permissions
  wchar_t wide[TXS_PATH_SIZE];
  return txs_widen(path, wide) ? _wmkdir(wide) : -1;
}

int txs_unlink(const char *path) {
  wchar_t wide[TXS_PATH_SIZE];
  return txs_widen(path, wide) ? _wunlink(wide) : -1;
}

int txs_rename(const char *from, const char *to) {
  wchar_t wide_from[TXS_PATH_SIZE], wide_to[TXS_PATH_SIZE];
  if (!txs_widen(from, wide_from) || !txs_widen(to, wide_to)) return -1;
  DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  return MoveFileExW(wide_from, wide_to, flags) ? 0 : fail();
}

int txs_follow_links(char path[TXS_PATH_SIZE]) {
  wchar_t wide[TXS_PATH_SIZE];
  if (!txs_widen(path, wide)) return errno;
  DWORD attributes = GetFileAttributesW(wide);
  if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
    return 0;
  HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                            OPEN_EXISTING, 0, NULL);
  if (file == INVALID_HANDLE_VALUE) return errno_of(GetLastError());
  DWORD length = GetFinalPathNameByHandleW(file, wide, TXS_PATH_SIZE, FILE_NAME_NORMALIZED);
  int error = length >= TXS_PATH_SIZE ? ENAMETOOLONG : 0;
  if (!error &&
      (length == 0 || !WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, TXS_PATH_SIZE, NULL, NULL)))
    error = errno_of(GetLastError());
  CloseHandle(file);
  return error;
}
