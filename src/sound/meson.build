library_sources += files('chime.c', 'effects.c', 'synth.c', 'voice.c')
