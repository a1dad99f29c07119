// The kinds of value in scenes and tables. `what` is the key or column that messages name.
#ifndef TXS_SCENE_VALUES_H
#define TXS_SCENE_VALUES_H

#include "base/error.h"

txs_result txs_parse_numbers(const char *what, const char *text, double *numbers, int count);
txs_result txs_check_whole(const char *what, double number, double least, double most);
// The index of the text in a list that ends with null.
txs_result txs_parse_choice(const char *what, const char *text, const char *const *choices,
                            int *choice);
txs_result txs_parse_flag(const char *what, const char *text, bool *flag);
// #rgb, #rrggbb or #rrggbbaa, with or without the #.
txs_result txs_parse_color(const char *what, const char *text, txs_color *color);
txs_result txs_parse_material(const txs_world *world, const char *text, txs_material *material);
txs_result txs_copy_text(const char *what, const char *text, char *copy, size_t size);

#endif
