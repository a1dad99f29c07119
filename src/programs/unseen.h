// A device for a program that shows no window: a headless one, or in a build without EGL one in a
// hidden window.
#ifndef PROGRAMS_UNSEEN_H
#define PROGRAMS_UNSEEN_H

#include <texelsand.h>

// Leaves its context current. Gives null, or what went wrong.
const char *unseen_open(txs_device_desc desc, txs_device **device);
// A program with several calls this before it uses one, or a world of it. These two take null too.
void unseen_select(const txs_device *device);
void unseen_close(txs_device *device);

#endif
