// The part of autosave.c that the program calls.
#ifndef SANDBOX_AUTOSAVE_H
#define SANDBOX_AUTOSAVE_H

struct sandbox;

// Autosaves now rather than when it is due, if there is anything new to keep.
void sandbox_checkpoint(struct sandbox *sandbox);

#endif
