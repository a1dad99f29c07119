#include "sounds.h"

enum { EARSHOT = 60, FULL_PAN = 25, LONGEST_TUNE = 5 };

static const double LEAST_GAP = 0.05; // seconds between two of a kind: a crowd is not a drone

// clang-format off
#define BELL {{1, 1, 0.9}, {2, 0.4, 0.6}, {3, 0.15, 0.4}, {4.2, 0.08, 0.2}}

static const struct sound {
  txs_note note;
  double beat; // seconds from one note of a tune to the next
  int length, semitones[LONGEST_TUNE];
} sounds_by_cue[CUE_COUNT] = {
    [CUE_IGNITED] = {{1800, 0.16, {{0, 1, 0.6}}, .glide = -2}},
    [CUE_ROSE] = {{82, 0.25, {{1, 1, 1.1}, {1.06, 0.8, 1.1}, {2.1, 0.5, 0.8}, {3.2, 0.3, 0.6}}, .glide = 0.6}},
    [CUE_WOUNDED] = {{210, 0.2, {{1, 1, 0.12}, {0, 0.7, 0.08}}, .glide = -8}},
    [CUE_BEATEN] = {{330, 0.14, {{1, 1, 0.4}, {1.5, 0.4, 0.3}}, .glide = 2}},
    [CUE_BANISHED] = {{880, 0.1, {{1, 1, 0.45}, {2.01, 0.4, 0.3}}, .glide = 3}},
    [CUE_SHOT] = {{700, 0.1, {{1, 0.5, 0.15}, {0, 1, 0.2}}, .glide = -9}},
    [CUE_BLAST] = {{240, 0.7, {{0.4, 1, 0.9}, {0, 1, 1.3}}, .glide = -1.8}},
    [CUE_HURT] = {{260, 0.45, {{1, 1, 0.4}, {1.41, 0.7, 0.3}, {3, 0.3, 0.2}}, .glide = -3}},
    [CUE_WISP] = {{1047, 0.2, BELL}, 0.07, 3, {0, 7, 12}},
    [CUE_WON] = {{523, 0.35, BELL}, 0.13, 5, {0, 4, 7, 12, 16}},
    [CUE_LOST] = {{220, 0.45, BELL}, 0.28, 4, {0, -2, -6, -12}},
};
// clang-format on

void sounds_cue(struct sounds *sounds, enum cue cue, vec2 offset, double now) {
  const struct sound *sound = &sounds_by_cue[cue];
  double nearness = 1 - vec2_length(offset) / EARSHOT;
  if (!sounds->play || sounds->muted || nearness <= 0 || now < sounds->quiet_until[cue]) return;
  sounds->quiet_until[cue] = now + LEAST_GAP;
  double detune = sound->length ? 0 : (sounds->count++ * 3 % 7) / 2.0 - 1.5; // never twice alike
  for (int i = 0; i == 0 || i < sound->length; i++) {
    txs_note note = sound->note;
    note.frequency *= exp2((sound->semitones[i] + detune) / 12);
    note.loudness *= nearness;
    note.pan = clamp(offset.x / FULL_PAN, -1, 1);
    note.delay = i * sound->beat;
    sounds->play(sounds->user, &note);
  }
}
