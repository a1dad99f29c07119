// How a command ends: messages on stderr, exit statuses and Ctrl-C.
#ifndef TXS_CLI_REPORT_H
#define TXS_CLI_REPORT_H

#include "cli/progress.h"
#include "programs/options.h"
#include "programs/unseen.h"

#define PROGRAM "texelsand"

typedef enum status {
  STATUS_DONE = EXIT_DONE,
  STATUS_FAILED = EXIT_FAILED,
  STATUS_BAD_INPUT = EXIT_BAD_INPUT,
  STATUS_ANSWERED, // --help or --version: stop here, and exit with 0
} status;

void say(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Says why, and yields the status. A macro, so that static analysis sees the status.
#define FAIL(result, ...) (say(__VA_ARGS__), (result))

#define TRY(call)                                                                                  \
  do {                                                                                             \
    status tried = (call);                                                                         \
    if (tried != STATUS_DONE) return tried;                                                        \
  } while (0)

// The status for a library call's result. Says why if it failed.
static inline status check(txs_result result) {
  if (result == TXS_OK) return STATUS_DONE;
  progress_clear();
  return complain_of(PROGRAM, result) == EXIT_BAD_INPUT ? STATUS_BAD_INPUT : STATUS_FAILED;
}

enum { REASON_SIZE = 512 };
// Keeps the message of the library's latest failure, to print later.
void note_reason(char reason[REASON_SIZE]);

// `error` is an errno value, or 0 for success.
status cannot_write(const char *path, int error);
// Whether the file could be written now.
status check_output(const char *path);

// A device whose warnings go to stderr. End it with unseen_close. Gives null, or what went wrong.
const char *try_device(txs_api api, txs_device **device);
// The same, but it says why.
status open_device(txs_api api, txs_device **device);
const char *api_name(txs_api api);

// From now on Ctrl-C asks the command to stop and tidy up, and a second one ends it at once.
// A closed pipe or a file size limit becomes an error of the write.
void catch_signals(void);
bool interrupted(void);
// Dies by the signal that was caught, if any, so that a shell's loop stops too.
void exit_if_interrupted(void);

#endif
