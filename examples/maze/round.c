#include "round.h"

#include <inttypes.h>

static txs_result stand_still(void *user, const struct game *game, struct controls *controls) {
  (void)user, (void)game, (void)controls;
  return TXS_OK;
}

txs_result round_begin(struct round *round, const struct round_desc *desc) {
  round_end(round);
  struct forest_desc forest = desc->forest;
  if (!forest.map) {
    if (!map_generate(&round->generated, forest.level, forest.seed)) return TXS_ERROR_MEMORY;
    forest.map = &round->generated;
  }
  struct pilot pilot = desc->person.steer ? desc->person : (struct pilot){stand_still};
  if (desc->replay) {
    pilot = recording_play(desc->replay);
  } else if (desc->autoplay) {
    if (!bot_begin(&round->bot, forest.map)) return TXS_ERROR_MEMORY;
    pilot = bot_pilot(&round->bot);
  }
  round->recording =
      (struct recording){forest.level, forest.seed, map_hash(desc->forest.map), forest.easy};
  round->pilot = recording_record(&round->recording, pilot);
  return game_begin(&round->game, &forest);
}

void round_end(struct round *round) {
  game_end(&round->game);
  bot_end(&round->bot);
  recording_free(&round->recording);
  map_free(&round->generated);
}

txs_result round_report(const struct round *round, bool json, FILE *file) {
  static const char *const outcomes[] = {[PLAYING] = "timeout", [WON] = "won", [LOST] = "lost"};
  const struct game *game = &round->game;
  txs_stats stats;
  txs_world_desc world;
  TRY(txs_get_stats(game->forest.world, &stats));
  TRY(txs_world_get_desc(game->forest.world, &world));
  if (!json) {
    fprintf(file, "%s after %.1f seconds, with %d health and %d points; hash %016" PRIx64 "\n",
            outcomes[game->outcome], game_seconds(game), game->health, game->score, stats.hash);
    return TXS_OK;
  }
  fprintf(file,
          "{\"outcome\": \"%s\", \"hp\": %d, \"steps\": %" PRIu64 ", \"hash\": \"%016" PRIx64
          "\", ",
          outcomes[game->outcome], game->health, stats.steps, stats.hash);
  fprintf(file, "\"level\": %d, \"seed\": %" PRIu32 ", \"score\": %d, \"particles\": %" PRIu64 ", ",
          game->level, world.seed, game->score, stats.particles);
  fprintf(file, "\"easy\": %s, ", game->easy ? "true" : "false");
  fprintf(file, "\"risen\": %d, \"beaten\": %d, \"banished\": %d, \"backend\": \"%s\"}\n",
          game->tally[CUE_ROSE], game->tally[CUE_BEATEN], game->tally[CUE_BANISHED],
          txs_backend_name(world.backend));
  return TXS_OK;
}
