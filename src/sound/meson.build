library_sources += files('effects.c', 'ring.c', 'synth.c', 'voice.c')
