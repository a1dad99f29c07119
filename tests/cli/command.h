// Runs the texelsand command, which $TEXELSAND names, in a scratch folder.
#ifndef TXS_TESTS_COMMAND_H
#define TXS_TESTS_COMMAND_H

#include "scratch.h"

#include <cJSON.h>

// A cmocka group's setup and teardown. The folder starts with pile.ini, a small falling block.
int start_commands(void **state);
int stop_commands(void **state);

// Fails the test on any other exit status. Leaves the files "stdout" and "stderr".
void texelsand(int status, const char *arguments);
// That it exits so, with nothing on stdout and the cause on stderr.
void assert_exits(int status, const char *arguments, const char *cause);

// `texelsand COMMAND ARGUMENTS --json`, and the same for `run`. Valid until the next call of
// either.
const cJSON *json_from(int status, const char *command, const char *arguments);
const cJSON *run_json(const char *arguments);
const cJSON *part_of(const cJSON *object, const char *name);
double number_in(const cJSON *object, const char *name);
const char *text_in(const cJSON *object, const char *name);
uint64_t hash_of(const char *arguments);

#endif
