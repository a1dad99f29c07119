// Windows has no context without a window, so this one's is never shown.
#include "base/error.h"
#include "gpu/gl/headless.h"

#include <stdlib.h>
#include <windows.h>

#include <GL/gl.h>
#include <GL/wglext.h>

struct txs_gl_headless {
  HWND window;
  HDC surface;
  HGLRC context;
};

// The driver has only what came after GL 1.1. For the rest, some answer -1 to 3 rather than null.
void *txs_gl_headless_proc_address(const char *name) {
  void *function = (void *)wglGetProcAddress(name);
  if ((intptr_t)function < -1 || (intptr_t)function > 3) return function;
  return (void *)GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
}

static bool open_window(txs_gl_headless *headless) {
  WNDCLASSW kind = {.style = CS_OWNDC,
                    .lpfnWndProc = DefWindowProcW,
                    .hInstance = GetModuleHandleW(NULL),
                    .lpszClassName = L"texelsand-headless"};
  if (!RegisterClassW(&kind) && GetLastError() != ERROR_CLASS_ALREADY_EXISTS) return false;
  headless->window = CreateWindowExW(0, kind.lpszClassName, L"", WS_POPUP, 0, 0, 1, 1, NULL, NULL,
                                     kind.hInstance, NULL);
  headless->surface = headless->window ? GetDC(headless->window) : NULL;
  PIXELFORMATDESCRIPTOR wanted = {.nSize = sizeof wanted,
                                  .nVersion = 1,
                                  .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                  .iPixelType = PFD_TYPE_RGBA,
                                  .cColorBits = 24};
  int format = headless->surface ? ChoosePixelFormat(headless->surface, &wanted) : 0;
  return format && SetPixelFormat(headless->surface, format, &wanted);
}

static bool open_version(txs_gl_headless *headless, PFNWGLCREATECONTEXTATTRIBSARBPROC create,
                         txs_api api) {
  int profile =
      api == TXS_API_GL ? WGL_CONTEXT_CORE_PROFILE_BIT_ARB : WGL_CONTEXT_ES2_PROFILE_BIT_EXT;
  for (int i = 0; i < TXS_GL_VERSION_COUNT && !headless->context; i++) {
    txs_gl_version version = txs_gl_wanted_version(api, i);
    int attributes[] = {WGL_CONTEXT_MAJOR_VERSION_ARB,
                        version.major,
                        WGL_CONTEXT_MINOR_VERSION_ARB,
                        version.minor,
                        WGL_CONTEXT_PROFILE_MASK_ARB,
                        profile,
                        0};
    headless->context = create(headless->surface, NULL, attributes);
  }
  return headless->context != NULL;
}

// The function that makes a modern context can be had only from within an old one.
static bool open_context(txs_gl_headless *headless, txs_api api) {
  HGLRC old = wglCreateContext(headless->surface);
  if (!old) return false;
  PFNWGLCREATECONTEXTATTRIBSARBPROC create = NULL;
  if (wglMakeCurrent(headless->surface, old))
    create = txs_gl_headless_proc_address("wglCreateContextAttribsARB");
  bool opened = create && ((api != TXS_API_GLES && open_version(headless, create, TXS_API_GL)) ||
                           (api != TXS_API_GL && open_version(headless, create, TXS_API_GLES)));
  wglMakeCurrent(NULL, NULL);
  wglDeleteContext(old);
  return opened;
}

txs_result txs_gl_headless_create(txs_api api, txs_gl_headless **headless) {
  *headless = calloc(1, sizeof **headless);
  if (!*headless) return TXS_OUT_OF_MEMORY();
  if (!open_window(*headless))
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "Windows gave no hidden window for GL; it needs a desktop session");
  if (!open_context(*headless, api))
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "the graphics driver has no %s; install the GPU's own driver, or put Mesa's "
                    "opengl32.dll beside the program",
                    txs_gl_least_version(api));
  txs_gl_headless_make_current(*headless);
  return TXS_OK;
}

void txs_gl_headless_make_current(txs_gl_headless *headless) {
  if (wglGetCurrentContext() != headless->context)
    wglMakeCurrent(headless->surface, headless->context);
}

void txs_gl_headless_destroy(txs_gl_headless *headless) {
  if (headless && headless->context) {
    if (wglGetCurrentContext() == headless->context) wglMakeCurrent(NULL, NULL);
    wglDeleteContext(headless->context);
  }
  if (headless && headless->window) DestroyWindow(headless->window);
  free(headless);
}
