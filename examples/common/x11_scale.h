#ifndef COMMON_X11_SCALE_H
#define COMMON_X11_SCALE_H

// X11 leaves magnifying to the program. This is how much the desktop asks for, in quarters from 1
// to 4, or else what suits the first display's density. SDL's X11 driver must have been started.
double x11_scale(void);

#endif
