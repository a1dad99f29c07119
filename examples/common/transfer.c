// A desktop program reads and writes the user's files where they are.
#include "transfer.h"

bool transfer_is_needed(void) { return false; }
void transfer_download(const char *path) { (void)path; }
void transfer_choose(void) {}
// NOLINTNEXTLINE(readability-non-const-parameter): a browser's writes to it
void transfer_hide_folders(char *message) { (void)message; }
