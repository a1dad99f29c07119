#include "speaker.h"

#include <SDL.h>
#include <stdlib.h>

enum { SAMPLE_RATE = 48000, BUFFER_FRAMES = 1024 };

struct speaker {
  SDL_AudioDeviceID device;
  txs_synth *synth;
};

static void fill(void *user, Uint8 *bytes, int size) {
  txs_synth_render(user, (float *)(void *)bytes, size / (int)sizeof(float[2]));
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

struct speaker *speaker_open(txs_synth_desc desc) {
  hush_alsa();
  struct speaker *speaker = calloc(1, sizeof *speaker);
  desc.sample_rate = SAMPLE_RATE;
  if (speaker && txs_synth_create(&desc, &speaker->synth) == TXS_OK &&
      SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = speaker->synth};
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
  }
  if (speaker && speaker->device) {
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
  }
  speaker_close(speaker);
  return NULL;
}

void speaker_close(struct speaker *speaker) {
  if (!speaker) return;
  if (speaker->device) SDL_CloseAudioDevice(speaker->device);
  txs_synth_destroy(speaker->synth);
  free(speaker);
}

txs_synth *speaker_lock(struct speaker *speaker) {
  if (!speaker) return NULL;
  SDL_LockAudioDevice(speaker->device);
  return speaker->synth;
}

void speaker_unlock(struct speaker *speaker) {
  if (speaker) SDL_UnlockAudioDevice(speaker->device);
}
