// EGL's device platform needs no window or display server. Where there is none, as on Android, the
// surfaceless platform or the default display serves, with a pbuffer.
#include "base/error.h"
#include "gpu/gl/headless.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEVICES = 16 };

struct txs_gl_headless {
  EGLDisplay display;
  EGLContext context;
  EGLSurface surface; // none on the device platform
  EGLenum api;
};

void *txs_gl_headless_proc_address(const char *name) { return (void *)eglGetProcAddress(name); }

static bool is_software(EGLDeviceEXT device) {
  PFNEGLQUERYDEVICESTRINGEXTPROC query =
      (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
  const char *extensions = query ? query(device, EGL_EXTENSIONS) : NULL;
  return extensions && strstr(extensions, "EGL_MESA_device_software");
}

static EGLDisplay platform_display(EGLenum platform, void *native) {
  PFNEGLGETPLATFORMDISPLAYEXTPROC get =
      (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
  return get ? get(platform, native, NULL) : EGL_NO_DISPLAY;
}

static bool choose_pbuffer_config(EGLDisplay display, EGLenum api, EGLConfig *config) {
  EGLint count = 0,
         wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                     api == EGL_OPENGL_API ? EGL_OPENGL_BIT : EGL_OPENGL_ES3_BIT, EGL_NONE};
  return eglChooseConfig(display, wanted, config, 1, &count) && count == 1;
}

static bool open_context(txs_gl_headless *headless, EGLenum api, bool pbuffer) {
  EGLConfig config = EGL_NO_CONFIG_KHR;
  if (!eglBindAPI(api) || (pbuffer && !choose_pbuffer_config(headless->display, api, &config)))
    return false;
  for (int i = 0; i < TXS_GL_VERSION_COUNT && !headless->context; i++) {
    txs_gl_version version =
        txs_gl_wanted_version(api == EGL_OPENGL_API ? TXS_API_GL : TXS_API_GLES, i);
    EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION, version.major, EGL_CONTEXT_MINOR_VERSION,
                           version.minor, EGL_NONE};
    headless->context = eglCreateContext(headless->display, config, EGL_NO_CONTEXT, attributes);
  }
  headless->api = api;
  static const EGLint one_pixel[] = {EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE};
  if (headless->context && pbuffer)
    headless->surface = eglCreatePbufferSurface(headless->display, config, one_pixel);
  return headless->context != EGL_NO_CONTEXT;
}

static bool open_display(txs_gl_headless *headless, EGLDisplay display, txs_api api, bool pbuffer) {
  headless->display = display;
  if (!display || !eglInitialize(display, NULL, NULL)) return false;
  return (api != TXS_API_GLES && open_context(headless, EGL_OPENGL_API, pbuffer)) ||
         (api != TXS_API_GL && open_context(headless, EGL_OPENGL_ES_API, pbuffer));
}

static bool open_best_device(txs_gl_headless *headless, txs_api api) {
  PFNEGLQUERYDEVICESEXTPROC query =
      (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
  EGLDeviceEXT devices[MOST_DEVICES];
  EGLint count = 0;
  if (!query || !query(MOST_DEVICES, devices, &count)) return false;
  for (int software = 0; software < 2; software++)
    for (int i = 0; i < count; i++)
      if (is_software(devices[i]) == software &&
          open_display(headless, platform_display(EGL_PLATFORM_DEVICE_EXT, devices[i]), api, false))
        return true;
  return false;
}

txs_result txs_gl_headless_create(txs_api api, txs_gl_headless **headless) {
  *headless = calloc(1, sizeof **headless);
  if (!*headless) return TXS_OUT_OF_MEMORY();
  if (!open_best_device(*headless, api) &&
      !open_display(*headless, platform_display(EGL_PLATFORM_SURFACELESS_MESA, NULL), api, true) &&
      !open_display(*headless, eglGetDisplay(EGL_DEFAULT_DISPLAY), api, true))
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "EGL has no device with %s; without a GPU, install Mesa (libegl-mesa0 and "
                    "libgl1-mesa-dri on Debian)",
                    txs_gl_least_version(api));
  txs_gl_headless_make_current(*headless);
  return TXS_OK;
}

void txs_gl_headless_make_current(txs_gl_headless *headless) {
  if (eglGetCurrentContext() == headless->context) return;
  eglBindAPI(headless->api);
  eglMakeCurrent(headless->display, headless->surface, headless->surface, headless->context);
}

// The display stays initialised: EGL shares it with every other context in the process.
void txs_gl_headless_destroy(txs_gl_headless *headless) {
  if (headless && headless->context) {
    if (eglGetCurrentContext() == headless->context)
      eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (headless->surface) eglDestroySurface(headless->display, headless->surface);
    eglDestroyContext(headless->display, headless->context);
  }
  free(headless);
}
