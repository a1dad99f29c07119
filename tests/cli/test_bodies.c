// --bodies, and bodies in the other outputs.
#include "command.h"

#include <string.h>

#define HEADER "id,name,x,y,angle,vx,vy,spin,particles,kind,mass,inertia,parent\n"

static void bodies_are_listed_counted_and_named_as_text(void **state) {
  (void)state;
  write_text("one.ini", "[world]\nsize = 32 16\ngravity = 0 0\n"
                        "[body =1+1, a crate]\nrect = 4 4 8 8\nvelocity = 120 0\n");
  texelsand(0, "run one.ini --steps 8 --bodies -");
  const char *row = HEADER "1,\"'=1+1, a crate\",9,8,0,120,0,0,36,rigid,";
  assert_memory_equal(read_back("stdout", NULL), row, strlen(row));
  assert_true(number_in(run_json("one.ini --steps 0"), "bodies") == 1);
  texelsand(0, "run one.ini --steps 0 --csv -");
  assert_non_null(strstr(read_back("stdout", NULL), ",size,color,body\n1,wood,"));
  assert_non_null(strstr(read_back("stdout", NULL), ",,1\n2,wood,"));
}

static void a_world_without_bodies_writes_its_tables_as_ever(void **state) {
  (void)state;
  texelsand(0, "run pile.ini --steps 0 --bodies -");
  assert_string_equal(read_back("stdout", NULL), HEADER);
  texelsand(0, "run pile.ini --steps 0 --csv -");
  assert_null(strstr(read_back("stdout", NULL), "body"));
  assert_true(number_in(run_json("pile.ini --steps 0"), "bodies") == 0);
}

static void a_split_is_among_the_events(void **state) {
  (void)state;
  write_text("ledge.ini",
             "[world]\nsize = 32 16\ncollapse = yes\n[fill]\nmaterial = stone\nrect = 4 4 8 4\n");
  texelsand(0, "run ledge.ini --steps 2 --events -");
  assert_non_null(strstr(read_back("stdout", NULL), "split"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(bodies_are_listed_counted_and_named_as_text),
      cmocka_unit_test(a_world_without_bodies_writes_its_tables_as_ever),
      cmocka_unit_test(a_split_is_among_the_events),
  };
  return cmocka_run_group_tests(tests, start_commands, stop_commands);
}
