#include "sim/occupancy.h"
#include "sim/schedule.h"

enum { WORDS_A_TEXEL = 4 };

static const txs_resource asked_box = {"askedBox", WORDS_A_TEXEL},
                          occupancy = {"occupancy", WORDS_A_TEXEL};

const txs_pass_desc txs_occupancy_pass = {
    .when = TXS_VOXELS,
    .files = {TXS_PASS("occupancy")},
    .inputs = {{&asked_box}, TXS_CELLS},
    .outputs = {{&occupancy}},
};

txs_result txs_read_occupancy(txs_world *world, txs_volume box, uint32_t **bits) {
  size_t length = (txs_volume_size(box) / TXS_WORD_BITS + WORDS_A_TEXEL - 1) / WORDS_A_TEXEL;
  const int32_t asked[2][WORDS_A_TEXEL] = {{box.x, box.y, box.z},
                                           {box.width / TXS_WORD_BITS, box.height}};
  TXS_TRY(txs_catch_up(world));
  TXS_TRY(txs_write_list(world, &asked_box, asked, TXS_COUNT(asked)));
  TXS_TRY(txs_need_list(world, &occupancy, length));
  TXS_TRY(txs_run(world, &txs_occupancy_pass, (txs_launch){txs_list_area(length)}));
  return txs_read(world, &occupancy, txs_list_area(length), bits);
}
