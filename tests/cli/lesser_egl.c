// Preloaded, it hides the EGL functions that $EGL_LACKS names.
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

__attribute__((visibility("default"))) void *eglGetProcAddress(const char *name) {
  void *(*real)(const char *) = dlsym(RTLD_NEXT, "eglGetProcAddress");
  const char *lacking = getenv("EGL_LACKS");
  return lacking && strstr(lacking, name) ? NULL : real(name);
}
