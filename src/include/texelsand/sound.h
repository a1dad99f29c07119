/* A synthesiser, and walls that ring. Include texelsand.h, not this. */
#ifndef TEXELSAND_SOUND_H
#define TEXELSAND_SOUND_H

/* An additive synthesiser: notes in, stereo samples out. It needs no device, GPU or audio.
 * Use it from one thread at a time. */
typedef struct txs_synth txs_synth;

#define TXS_PARTIALS 4
#define TXS_MAX_VOICES 32

typedef struct txs_partial {
  double ratio; /* to the note's frequency. 0 is noise, without what lies above that frequency */
  double gain;  /* its peak; 0 for a partial that is not used */
  double decay; /* seconds to fall by 60 dB */
} txs_partial;

typedef struct txs_note {
  double frequency; /* hertz */
  double loudness;  /* multiplies every gain */
  txs_partial partials[TXS_PARTIALS];
  double pan;   /* -1 is left and 1 right, at constant power */
  double glide; /* octaves a second */
  double delay; /* seconds before it starts */
  uint64_t reserved[4];
} txs_note;

typedef struct txs_synth_desc {
  int sample_rate; /* default 48,000 */
  int voices;      /* the most notes at once; default 8 */
  double flanger;  /* 0 to 1: how much of a swept echo is mixed in, before the compressor */
  uint64_t reserved[6];
} txs_synth_desc;

/* `desc` may be null. */
TXS_API txs_result txs_synth_create(const txs_synth_desc *desc, txs_synth **synth);
TXS_API void txs_synth_destroy(txs_synth *synth);
/* With every voice in use, the note replaces the quietest, unless it is quieter still. Up to
 * 256 delayed notes wait, without a voice; more are dropped. */
TXS_API txs_result txs_synth_play(txs_synth *synth, const txs_note *note);
/* 0 (mute) to 1, the default. */
TXS_API txs_result txs_synth_set_volume(txs_synth *synth, double volume);
TXS_API int txs_synth_voice_count(const txs_synth *synth);
/* Writes `frames` pairs of samples, left then right, which stay within -1 to 1. */
TXS_API txs_result txs_synth_render(txs_synth *synth, float *samples, int frames);

/* Makes a world's walls ring when they are hit. */
typedef struct txs_chime_desc {
  txs_material only;  /* default: any */
  double least_speed; /* texels/s; never less than the world's impact_speed, the default */
  double full_speed;  /* a hit this fast is loudest; default: four times least_speed */
  double per_second;  /* the most notes; default 12 */
  double bulge;       /* texels, at full speed */
  uint64_t reserved[4];
} txs_chime_desc;

/* Null removes it. */
TXS_API txs_result txs_set_chime(txs_world *world, const txs_chime_desc *desc);
/* False if the world has none. `desc` may be null. */
TXS_API bool txs_get_chime(const txs_world *world, txs_chime_desc *desc);
/* Give it each answer's events, watched with TXS_ACTION_COLLIDER. For those that ring the world's
 * chime, it bulges the wall and plays a note, spaced in time as the events are, with the first
 * now. `per_second` limits only the notes. `synth` may be null. */
TXS_API txs_result txs_ring(txs_world *world, const txs_event *events, size_t count,
                            txs_synth *synth);

#endif
