#include "speaker.h"

#include <SDL.h>
#include <stdlib.h>

enum { SAMPLE_RATE = 48000, BUFFER_FRAMES = 1024 };

struct speaker {
  SDL_AudioDeviceID device;
  struct synth synth;
};

static void fill(void *user, Uint8 *bytes, int size) {
  synth_render(user, (float *)(void *)bytes, size / (int)sizeof(float[2]));
}

#ifdef __linux__
static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
  (void)file, (void)line, (void)function, (void)error, (void)format;
}

// With no sound card, ALSA prints a screenful. It stays loaded, or it would forget the handler.
static void hush_alsa(void) {
  typedef int handler_setter(void (*)(const char *, int, const char *, int, const char *, ...));
  void *alsa = SDL_LoadObject("libasound.so.2");
  void *set_handler = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
  if (set_handler) ((handler_setter *)set_handler)(say_nothing);
}
#else
static void hush_alsa(void) {}
#endif

struct speaker *speaker_open(int voice_cap) {
  hush_alsa();
  struct speaker *speaker = calloc(1, sizeof *speaker);
  if (speaker && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    speaker->synth = synth_create(SAMPLE_RATE, voice_cap);
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = &speaker->synth};
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
  }
  if (speaker && speaker->device) {
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
  }
  free(speaker);
  return NULL;
}

void speaker_close(struct speaker *speaker) {
  if (speaker) SDL_CloseAudioDevice(speaker->device);
  free(speaker);
}

void speaker_play(struct speaker *speaker, const struct note *note) {
  if (!speaker) return;
  SDL_LockAudioDevice(speaker->device);
  synth_play(&speaker->synth, note);
  SDL_UnlockAudioDevice(speaker->device);
}
