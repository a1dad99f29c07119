// The user's GLSL, and the guide that it can steer by.
#include "chaos.h"

static const char *const rules =
    "// Oil drifts; a ball turns the sand that it hits to stone, which counts its hits. é\n"
    "ivec2 hookForce(Particle p) {\n"
    "  if (p.material != MATERIAL_OIL) return ivec2(0);\n"
    "  return ivec2(hookValue(5), int(dataOf(p.id).user.y));\n"
    "}\n"
    "void hookContact(Particle me, Particle other, int speed, inout Outcome outcome) {\n"
    "  if (me.material == MATERIAL_SAND && other.material == MATERIAL_BALL && speed > 0) {\n"
    "    outcome.into = MATERIAL_STONE;\n"
    "    outcome.action = ACTION_TURNED_TO_STONE;\n"
    "  }\n"
    "}\n"
    "void hookAction(Particle p, Action action, inout Data data) {\n"
    "  if (action.kind != ACTION_TURNED_TO_STONE) return;\n"
    "  data.user.x += 1u;\n"
    "  data.user.w = action.other;\n"
    "  data.color = 0xFF0000FFu;\n"
    "}\n";

static void hooks_push_react_and_write_data_alike_on_every_path(void **state) {
  (void)state;
  uint64_t hashes[PATH_COUNT];
  for (int path = 0; path < PATH_COUNT; path++) {
    txs_world *world = make_world_on(all_paths[path], (txs_world_desc){.width = 40, .height = 20});
    txs_action turned = 0;
    assert_ok(txs_action_define(world, "turned to stone", &turned));
    assert_ok(txs_set_hook(world, "rules.glsl", rules));
    assert_ok(txs_set_hook_value(world, 5, -300));
    txs_id ball = spawn(world, "ball", 4, 4, 100, 0), sand = spawn(world, "sand", 8, 4, 0, 0);
    txs_id oil = spawn(world, "oil", 30, 12, 0, 0);
    assert_ok(txs_set_data(world, oil, &(txs_data){.user = {0, 200}}));
    run_for(world, 0.1);
    assert_near(particle_of(world, oil).vx, -30, 0.1);
    assert_near(particle_of(world, oil).vy, 20, 0.1);
    txs_particle hit = particle_of(world, sand);
    assert_int_equal(hit.material, material_named(world, "stone"));
    assert_true(hit.latest.action == turned && hit.data.color == 0xFF0000FF);
    assert_true(hit.data.user[0] == 1 && hit.data.user[3] == ball);
    assert_int_equal(particle_of(world, ball).data.user[0], 0);
    hashes[path] = stats_of(world).hash;
    assert_int_equal(hashes[path], hashes[0]);
    txs_world_destroy(world);
  }
}

static void a_compile_error_names_file_and_line_and_the_world_lives_on(void **state) {
  (void)state;
  for (int path = 0; path < PATH_COUNT; path++) {
    txs_world *world = make_world_on(all_paths[path], (txs_world_desc){.width = 16, .height = 16});
    txs_id id = spawn(world, "sand", 4, 4, 0, 0);
    assert_ok(txs_set_hook(world, "wind", "ivec2 hookForce(Particle p) { return ivec2(960, 0); }"));
    uint64_t hash = stats_of(world).hash;
    assert_fails(txs_set_hook(world, "my rules.glsl",
                              "/* two\nlines */\nivec2 hookForce(Particle p) {\n  return oops;\n}"),
                 TXS_ERROR_SHADER, "my rules.glsl:4: ");
    assert_fails(txs_set_hook(world, "odd.glsl", "ivec2 hookForce() { return ivec2(0); }"),
                 TXS_ERROR_SHADER, "odd.glsl");
    assert_fails(txs_set_hook(world, "idle.glsl", "// hookForce"), TXS_ERROR_SHADER, "none of");
    assert_int_equal(stats_of(world).hash, hash);
    assert_ok(txs_step(world, 10));
    assert_ok(txs_set_hook(world, NULL, NULL));
    assert_ok(txs_step(world, 10));
    assert_near(particle_of(world, id).vx, 10, 0.05);
    txs_world_destroy(world);
  }
}

static void a_name_stays_text_in_the_shader(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 16, .height = 16});
  static const txs_material_desc odd[] = {{"*/ } #error \\"}, {"__sand"}, {"größe"}, {"?"}};
  for (size_t i = 0; i < COUNT(odd); i++) assert_ok(txs_material_define(world, &odd[i], NULL));
  assert_ok(txs_set_hook(world, "h",
                         "ivec2 hookForce(Particle p) { return ivec2(MATERIAL_SAND * 960, 0); }"));
  txs_id id = spawn(world, "?", 4, 4, 0, 0);
  assert_ok(txs_step(world, 10));
  assert_near(particle_of(world, id).vx, 10, 0.05);
  txs_world_destroy(world);
}

static void the_guide_leads_round_walls_and_costly_materials(void **state) {
  (void)state;
  const char *follow = "ivec2 hookForce(Particle p) { return guideDirection(p.texel) * 8; }\n"
                       "void hookContact(Particle p, Particle o, int s, inout Outcome outcome) {}\n"
                       "void hookAction(Particle p, Action action, inout Data data) {\n"
                       "  data.user.x = uint(guideDistance(p.texel));\n"
                       "}\n";
  for (int path = 0; path < 2; path++) {
    txs_world *world = make_world_on(all_paths[path], (txs_world_desc){.width = 40, .height = 24});
    assert_ok(txs_material_define(world, &(txs_material_desc){"ant", .drag = 50}, NULL));
    wall(world, txs_rect(12, 0, 2, 18));
    fill(world, "stone", txs_rect(26, 6, 2, 18));
    txs_guide_desc guide = {.x = 35, .y = 21};
    guide.tolls[material_named(world, "stone")] = 100;
    assert_ok(txs_set_guide(world, &guide));
    assert_ok(txs_spread_guide(world, 60));
    assert_ok(txs_set_hook(world, "follow", follow));
    txs_id ant = spawn(world, "ant", 5, 5, 0, 0), scout = spawn(world, "ant", 1, 1, -400, 0);
    assert_ok(txs_step(world, 4));
    // From the corner: 34 across, 18 down to pass the wall, 14 back up, and 16 down again.
    assert_int_equal(particle_of(world, scout).data.user[0], 82);
    assert_ok(txs_remove(world, scout));
    run_for(world, 0.8);
    assert_near(particle_of(world, ant).x, 35, 2.5);
    assert_near(particle_of(world, ant).y, 21, 2.5);
    txs_world_destroy(world);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(hooks_push_react_and_write_data_alike_on_every_path),
      cmocka_unit_test(a_compile_error_names_file_and_line_and_the_world_lives_on),
      cmocka_unit_test(a_name_stays_text_in_the_shader),
      cmocka_unit_test(the_guide_leads_round_walls_and_costly_materials),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
