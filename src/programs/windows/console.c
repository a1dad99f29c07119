// Has the console show a program's output as UTF-8. The setting outlives us, so it is put back.
#include <windows.h>

static UINT old_code_page; // 0 with no console

__attribute__((constructor)) static void use_utf8(void) {
  old_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
}

__attribute__((destructor)) static void restore_code_page(void) {
  if (old_code_page) SetConsoleOutputCP(old_code_page);
}
