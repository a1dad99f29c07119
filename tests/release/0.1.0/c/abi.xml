<abi-corpus version='2.1' soname='libtexelsand.so.0'>
  <elf-function-symbols>
    <elf-symbol name='txs_action_define' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_action_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_add_drain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_add_shock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_add_wall' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_ask_counts' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_ask_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_ask_force' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_ask_ids' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_ask_ray' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_ask_region' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_backend_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_baseline_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_baseline_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_baseline_each_particle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_baseline_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_builtin_scene' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_bulge' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_cell_texture' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_circle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_clock_advance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_collider_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_collider_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_collider_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_collider_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_convert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_device_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_device_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_device_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_device_supports' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_draw_picture' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_draw_resolve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_each_particle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_emitter_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_emitter_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_emitter_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_emitter_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_erase' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_erase_walls' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_error_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_export_shadertoy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_field_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_field_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_field_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_field_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_finish' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_get_backdrop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_get_chime' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_get_pointer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_get_portrait' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_get_stats' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_is_wall' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_material_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_material_define' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_material_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_material_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_observe_passes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_paint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_picture_capture' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_picture_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_picture_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_picture_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_point_away' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_poll' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_populate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_prepare' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_push' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_push_id' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_reaction_define' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_reserve_ids' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_resize' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_retype' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_ring' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_backdrop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_backend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_chime' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_collisions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_edges' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_gravity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_guide' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_hook' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_hook_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_pointer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_portrait' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_sleep' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_sprite' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_set_wall_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_spawn' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_spawn_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_spread_guide' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_standing_points' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_stencil' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_step_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_synth_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_synth_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_synth_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_synth_render' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_synth_set_volume' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_synth_voice_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_wait' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_watch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_world_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_world_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_world_get_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_world_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_world_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_world_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='txs_world_save_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='../src/backend/gl/capture.c' language='LANG_C11'>
    <pointer-type-def type-id='9aa88ab8' size-in-bits='64' id='9e2a13cb'/>
    <function-decl name='txs_picture_capture' mangled-name='txs_picture_capture' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_picture_capture'>
      <parameter type-id='05c07891'/>
      <parameter type-id='f0981eeb'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='9e2a13cb'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/bench/baseline.c' language='LANG_C11'>
    <enum-decl name='txs_baseline_kind' id='f9081e2c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_BASELINE_COPY' value='0'/>
      <enumerator name='TXS_BASELINE_BINS' value='1'/>
      <enumerator name='TXS_BASELINE_MIXED_BINS' value='2'/>
    </enum-decl>
    <typedef-decl name='txs_baseline' type-id='ff87e914' id='200ec12d'/>
    <typedef-decl name='txs_baseline_kind' type-id='f9081e2c' id='0da75bd8'/>
    <pointer-type-def type-id='200ec12d' size-in-bits='64' id='1d4e0822'/>
    <pointer-type-def type-id='1d4e0822' size-in-bits='64' id='29d6a498'/>
    <function-decl name='txs_baseline_create' mangled-name='txs_baseline_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_baseline_create'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='0da75bd8'/>
      <parameter type-id='29d6a498'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_baseline_destroy' mangled-name='txs_baseline_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_baseline_destroy'>
      <parameter type-id='1d4e0822'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='txs_baseline_step' mangled-name='txs_baseline_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_baseline_step'>
      <parameter type-id='1d4e0822'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_baseline_each_particle' mangled-name='txs_baseline_each_particle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_baseline_each_particle'>
      <parameter type-id='1d4e0822'/>
      <parameter type-id='a1a8a8c5'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <class-decl name='txs_baseline' is-struct='yes' visibility='default' is-declaration-only='yes' id='ff87e914'/>
    <function-type size-in-bits='64' id='f3983bc1'>
      <parameter type-id='8b2775a2'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../src/bench/observe.c' language='LANG_C11'>
    <function-decl name='txs_observe_passes' mangled-name='txs_observe_passes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_observe_passes'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='f30b7aa7'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-type size-in-bits='64' id='b3738d83'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../src/bench/populate.c' language='LANG_C11'>
    <class-decl name='txs_settler' size-in-bits='96' is-struct='yes' visibility='default' id='e2077ce2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='material' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='vx' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='vy' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_settler' type-id='e2077ce2' id='2f74615d'/>
    <pointer-type-def type-id='2f74615d' size-in-bits='64' id='afa39ab0'/>
    <pointer-type-def type-id='a24a935a' size-in-bits='64' id='1ea0c3a4'/>
    <function-decl name='txs_populate' mangled-name='txs_populate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_populate'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='1ea0c3a4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-type size-in-bits='64' id='a24a935a'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='afa39ab0'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/backdrop.c' language='LANG_C11'>
    <class-decl name='txs_mosaic_desc' size-in-bits='1088' is-struct='yes' visibility='default' id='41f27035'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='picture' type-id='de0e3466' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='material' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='width' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='gap' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='size_jitter' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='mask' type-id='de0e3466' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='solid_from' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_mosaic_desc' type-id='41f27035' id='5d2fbafe'/>
    <qualified-type-def type-id='5d2fbafe' const='yes' id='f1bc580e'/>
    <pointer-type-def type-id='f1bc580e' size-in-bits='64' id='af7ec0ac'/>
    <function-decl name='txs_set_backdrop' mangled-name='txs_set_backdrop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_backdrop'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='af7ec0ac'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_standing_points' mangled-name='txs_standing_points' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_standing_points'>
      <parameter type-id='eeb181dc'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/backends.c' language='LANG_C11'>
    <enum-decl name='txs_backend' id='f1002a0a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_BACKEND_AUTO' value='0'/>
      <enumerator name='TXS_BACKEND_FRAGMENT' value='1'/>
      <enumerator name='TXS_BACKEND_COMPUTE' value='2'/>
      <enumerator name='TXS_BACKEND_WEBGPU' value='3'/>
    </enum-decl>
    <enum-decl name='txs_result' id='7083cf7f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_OK' value='0'/>
      <enumerator name='TXS_NOT_READY' value='1'/>
      <enumerator name='TXS_ERROR_ARGUMENT' value='2'/>
      <enumerator name='TXS_ERROR_HANDLE' value='3'/>
      <enumerator name='TXS_ERROR_LIMIT' value='4'/>
      <enumerator name='TXS_ERROR_FULL' value='5'/>
      <enumerator name='TXS_ERROR_INPUT' value='6'/>
      <enumerator name='TXS_ERROR_OUTPUT' value='7'/>
      <enumerator name='TXS_ERROR_SHADER' value='8'/>
      <enumerator name='TXS_ERROR_UNAVAILABLE' value='9'/>
      <enumerator name='TXS_ERROR_MEMORY' value='10'/>
      <enumerator name='TXS_ERROR_DEVICE' value='11'/>
    </enum-decl>
    <typedef-decl name='txs_backend' type-id='f1002a0a' id='1cc35ef6'/>
    <typedef-decl name='txs_result' type-id='7083cf7f' id='9ec7b44b'/>
    <typedef-decl name='txs_world' type-id='fe90faf9' id='b41547ae'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <pointer-type-def type-id='b41547ae' size-in-bits='64' id='d85b6531'/>
    <function-decl name='txs_set_backend' mangled-name='txs_set_backend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_backend'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='1cc35ef6'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <class-decl name='txs_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='fe90faf9'/>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/clock.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <class-decl name='txs_clock' size-in-bits='512' is-struct='yes' visibility='default' id='0b912737'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_steps' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='remainder' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fell_behind' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
    <typedef-decl name='txs_clock' type-id='0b912737' id='69ec2dec'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='256' id='85c64d26'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
    <qualified-type-def type-id='b41547ae' const='yes' id='5a08101e'/>
    <pointer-type-def type-id='5a08101e' size-in-bits='64' id='eeb181dc'/>
    <pointer-type-def type-id='69ec2dec' size-in-bits='64' id='bf45b5ff'/>
    <function-decl name='txs_clock_advance' mangled-name='txs_clock_advance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_clock_advance'>
      <parameter type-id='bf45b5ff'/>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/colliders.c' language='LANG_C11'>
    <enum-decl name='txs_shape_kind' id='0e0c4cf6'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_SHAPE_CIRCLE' value='1'/>
      <enumerator name='TXS_SHAPE_RECT' value='2'/>
      <enumerator name='TXS_SHAPE_LINE' value='3'/>
      <enumerator name='TXS_SHAPE_PICTURE' value='4'/>
    </enum-decl>
    <class-decl name='txs_picture' size-in-bits='128' is-struct='yes' visibility='default' id='6479572b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pixels' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_shape' size-in-bits='896' is-struct='yes' visibility='default' id='2370effc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='e8cd99b2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='hollow' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='x2' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='y2' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='width' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='thickness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='picture' type-id='de0e3466' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint32_t' type-id='f0981eeb' id='62f1140c'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='txs_collider' type-id='8f92235e' id='d247592a'/>
    <typedef-decl name='txs_picture' type-id='6479572b' id='9aa88ab8'/>
    <typedef-decl name='txs_shape' type-id='2370effc' id='2cb96ecf'/>
    <typedef-decl name='txs_shape_kind' type-id='0e0c4cf6' id='e8cd99b2'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eeb'/>
    <qualified-type-def type-id='9aa88ab8' const='yes' id='44acd1e8'/>
    <pointer-type-def type-id='44acd1e8' size-in-bits='64' id='de0e3466'/>
    <qualified-type-def type-id='2cb96ecf' const='yes' id='6fd1edbf'/>
    <pointer-type-def type-id='6fd1edbf' size-in-bits='64' id='9c79018f'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='d247592a' size-in-bits='64' id='67741cd7'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <function-decl name='txs_collider_add' mangled-name='txs_collider_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_collider_add'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9c79018f'/>
      <parameter type-id='67741cd7'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_collider_move' mangled-name='txs_collider_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_collider_move'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='d247592a'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_collider_position' mangled-name='txs_collider_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_collider_position'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='d247592a'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_collider_remove' mangled-name='txs_collider_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_collider_remove'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='d247592a'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/contents.c' language='LANG_C11'>
    <class-decl name='txs_data' size-in-bits='384' is-struct='yes' visibility='default' id='95ac0ebb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='color' type-id='fac07a65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='home_x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='home_y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='81bb0de7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_event' size-in-bits='512' is-struct='yes' visibility='default' id='55fa9fc1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='step' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='action' type-id='9498a560' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='id' type-id='0d880c9f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='other' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='material' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='81bb0de7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_particle' size-in-bits='1472' is-struct='yes' visibility='default' id='0435d94d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='0d880c9f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='alive' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='material' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='counter' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='vx' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='vy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='data' type-id='e6a18b42' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='latest' type-id='0aa457ae' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='reserved' type-id='c1c22e6c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_stats' size-in-bits='9216' is-struct='yes' visibility='default' id='1439614e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='steps' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='particles' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='moving' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='created' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='removed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='refused' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='hash' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='gpu_bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='by_material' type-id='162aff9c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8704'>
        <var-decl name='reserved' type-id='c5d13f42' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_action' type-id='95e97e5e' id='9498a560'/>
    <typedef-decl name='txs_color' type-id='8f92235e' id='fac07a65'/>
    <typedef-decl name='txs_data' type-id='95ac0ebb' id='e6a18b42'/>
    <typedef-decl name='txs_event' type-id='55fa9fc1' id='0aa457ae'/>
    <typedef-decl name='txs_id' type-id='8f92235e' id='0d880c9f'/>
    <typedef-decl name='txs_material' type-id='95e97e5e' id='cf7904c7'/>
    <typedef-decl name='txs_particle' type-id='0435d94d' id='49c3a3cc'/>
    <typedef-decl name='txs_stats' type-id='1439614e' id='a0784721'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='8192' id='162aff9c'>
      <subrange length='256' type-id='f0981eec' id='36e5b9fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='128' id='6f6d70c7'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='64' id='81bb0de7'>
      <subrange length='1' type-id='f0981eec' id='52f813b4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='128' id='c1c22e6c'>
      <subrange length='2' type-id='f0981eec' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='512' id='c5d13f42'>
      <subrange length='8' type-id='f0981eec' id='56e0c0b1'/>
    </array-type-def>
    <pointer-type-def type-id='f3983bc1' size-in-bits='64' id='a1a8a8c5'/>
    <qualified-type-def type-id='49c3a3cc' const='yes' id='f4db413c'/>
    <pointer-type-def type-id='f4db413c' size-in-bits='64' id='8b2775a2'/>
    <pointer-type-def type-id='a0784721' size-in-bits='64' id='858a7dd4'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='txs_get_stats' mangled-name='txs_get_stats' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_get_stats'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='858a7dd4'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_each_particle' mangled-name='txs_each_particle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_each_particle'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='a1a8a8c5'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/device.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <enum-decl name='txs_api' id='f3d4be42'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_API_AUTO' value='0'/>
      <enumerator name='TXS_API_GL' value='1'/>
      <enumerator name='TXS_API_GLES' value='2'/>
    </enum-decl>
    <class-decl name='txs_device_desc' size-in-bits='768' is-struct='yes' visibility='default' id='9e6dd473'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='get_proc_address' type-id='6574ca3b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='api' type-id='d4b1f5d6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='on_warning' type-id='f30b7aa7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='c5d13f42' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_device_info' size-in-bits='768' is-struct='yes' visibility='default' id='590a2b2a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='version' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='api' type-id='d4b1f5d6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='software' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='max_world_side' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='fastest' type-id='1cc35ef6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='webgpu_adapter' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='c5c8f07d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_api' type-id='f3d4be42' id='d4b1f5d6'/>
    <typedef-decl name='txs_device' type-id='b483ea19' id='06c8e274'/>
    <typedef-decl name='txs_device_desc' type-id='9e6dd473' id='7470811c'/>
    <typedef-decl name='txs_device_info' type-id='590a2b2a' id='61320a09'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='448' id='c5c8f07d'>
      <subrange length='7' type-id='f0981eec' id='16fc326e'/>
    </array-type-def>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='06c8e274' const='yes' id='acba6964'/>
    <pointer-type-def type-id='acba6964' size-in-bits='64' id='3773c5ca'/>
    <qualified-type-def type-id='7470811c' const='yes' id='fc42626c'/>
    <pointer-type-def type-id='fc42626c' size-in-bits='64' id='6280b432'/>
    <pointer-type-def type-id='06c8e274' size-in-bits='64' id='05c07891'/>
    <pointer-type-def type-id='05c07891' size-in-bits='64' id='c8fe0e61'/>
    <pointer-type-def type-id='61320a09' size-in-bits='64' id='d1c01418'/>
    <pointer-type-def type-id='b3738d83' size-in-bits='64' id='f30b7aa7'/>
    <pointer-type-def type-id='2978d83f' size-in-bits='64' id='6574ca3b'/>
    <function-decl name='txs_device_create' mangled-name='txs_device_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_device_create'>
      <parameter type-id='6280b432'/>
      <parameter type-id='c8fe0e61'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_device_destroy' mangled-name='txs_device_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_device_destroy'>
      <parameter type-id='05c07891'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='txs_device_get_info' mangled-name='txs_device_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_device_get_info'>
      <parameter type-id='3773c5ca'/>
      <parameter type-id='d1c01418'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_backend_name' mangled-name='txs_backend_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_backend_name'>
      <parameter type-id='1cc35ef6'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='txs_device_supports' mangled-name='txs_device_supports' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_device_supports'>
      <parameter type-id='3773c5ca'/>
      <parameter type-id='1cc35ef6'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <class-decl name='txs_device' is-struct='yes' visibility='default' is-declaration-only='yes' id='b483ea19'/>
    <function-type size-in-bits='64' id='2978d83f'>
      <parameter type-id='80f4b756'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/emitters.c' language='LANG_C11'>
    <class-decl name='txs_emitter_desc' size-in-bits='960' is-struct='yes' visibility='default' id='17e63ea5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='material' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='width' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='per_second' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='vx' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='vy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='spread' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='color' type-id='fac07a65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_emitter' type-id='8f92235e' id='d77175e0'/>
    <typedef-decl name='txs_emitter_desc' type-id='17e63ea5' id='9fc7e4c8'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='384' id='81cc5708'>
      <subrange length='6' type-id='f0981eec' id='52fa524b'/>
    </array-type-def>
    <qualified-type-def type-id='9fc7e4c8' const='yes' id='7431d4b8'/>
    <pointer-type-def type-id='7431d4b8' size-in-bits='64' id='7c71a1d6'/>
    <pointer-type-def type-id='d77175e0' size-in-bits='64' id='095d77e3'/>
    <pointer-type-def type-id='9fc7e4c8' size-in-bits='64' id='d09098e5'/>
    <function-decl name='txs_emitter_add' mangled-name='txs_emitter_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_emitter_add'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='7c71a1d6'/>
      <parameter type-id='095d77e3'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_emitter_set' mangled-name='txs_emitter_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_emitter_set'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='d77175e0'/>
      <parameter type-id='7c71a1d6'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_emitter_remove' mangled-name='txs_emitter_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_emitter_remove'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='d77175e0'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_emitter_at' mangled-name='txs_emitter_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_emitter_at'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='d09098e5'/>
      <return type-id='d77175e0'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/error.c' language='LANG_C11'>
    <function-decl name='txs_error_message' mangled-name='txs_error_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_error_message'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='txs_version' mangled-name='txs_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_version'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/events.c' language='LANG_C11'>
    <class-decl name='txs_event_filter' size-in-bits='576' is-struct='yes' visibility='default' id='d789f5f4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='actions' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='materials' type-id='b51f4747' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='material_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='least_speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='capacity' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='size_t' type-id='f0981eec' id='b59d7dce'/>
    <typedef-decl name='txs_event_filter' type-id='d789f5f4' id='b60bb6ad'/>
    <qualified-type-def type-id='b60bb6ad' const='yes' id='7b5b9f5d'/>
    <pointer-type-def type-id='7b5b9f5d' size-in-bits='64' id='a83c0855'/>
    <qualified-type-def type-id='cf7904c7' const='yes' id='1b2303d7'/>
    <pointer-type-def type-id='1b2303d7' size-in-bits='64' id='b51f4747'/>
    <function-decl name='txs_watch' mangled-name='txs_watch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_watch'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='a83c0855'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/fields.c' language='LANG_C11'>
    <enum-decl name='txs_field_kind' id='2d945ffd'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_FIELD_RADIAL' value='0'/>
      <enumerator name='TXS_FIELD_DIRECTIONAL' value='1'/>
      <enumerator name='TXS_FIELD_VORTEX' value='2'/>
      <enumerator name='TXS_FIELD_HOME' value='3'/>
      <enumerator name='TXS_FIELD_TURBULENCE' value='4'/>
    </enum-decl>
    <class-decl name='txs_field_desc' size-in-bits='960' is-struct='yes' visibility='default' id='2174cdf7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='fbbb12a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='only' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='strength' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='dx' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='dy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='eddy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='weightless' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_field' type-id='8f92235e' id='106803b6'/>
    <typedef-decl name='txs_field_desc' type-id='2174cdf7' id='b8532a26'/>
    <typedef-decl name='txs_field_kind' type-id='2d945ffd' id='fbbb12a1'/>
    <qualified-type-def type-id='b8532a26' const='yes' id='16e581f6'/>
    <pointer-type-def type-id='16e581f6' size-in-bits='64' id='e74b6d54'/>
    <pointer-type-def type-id='106803b6' size-in-bits='64' id='349829ed'/>
    <pointer-type-def type-id='b8532a26' size-in-bits='64' id='bdd5050f'/>
    <function-decl name='txs_field_add' mangled-name='txs_field_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_field_add'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='e74b6d54'/>
      <parameter type-id='349829ed'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_field_set' mangled-name='txs_field_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_field_set'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='106803b6'/>
      <parameter type-id='e74b6d54'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_field_remove' mangled-name='txs_field_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_field_remove'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='106803b6'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_field_at' mangled-name='txs_field_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_field_at'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='bdd5050f'/>
      <return type-id='106803b6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/guide.c' language='LANG_C11'>
    <class-decl name='txs_guide_desc' size-in-bits='2496' is-struct='yes' visibility='default' id='10e70093'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='spacing' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='every' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='tolls' type-id='62946659' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_guide_desc' type-id='10e70093' id='91307152'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='2048' id='62946659'>
      <subrange length='256' type-id='f0981eec' id='36e5b9fa'/>
    </array-type-def>
    <qualified-type-def type-id='91307152' const='yes' id='70825d42'/>
    <pointer-type-def type-id='70825d42' size-in-bits='64' id='85390ab8'/>
    <function-decl name='txs_set_guide' mangled-name='txs_set_guide' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_guide'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='85390ab8'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_spread_guide' mangled-name='txs_spread_guide' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_spread_guide'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/hook.c' language='LANG_C11'>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <function-decl name='txs_set_hook' mangled-name='txs_set_hook' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_hook'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_set_hook_value' mangled-name='txs_set_hook_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_hook_value'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/ids.c' language='LANG_C11'>
    <qualified-type-def type-id='0d880c9f' const='yes' id='44abb2af'/>
    <pointer-type-def type-id='44abb2af' size-in-bits='64' id='9f4a075f'/>
    <function-decl name='txs_reserve_ids' mangled-name='txs_reserve_ids' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_reserve_ids'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9f4a075f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/inspect.c' language='LANG_C11'>
    <typedef-decl name='txs_query' type-id='8f92235e' id='c335b3de'/>
    <pointer-type-def type-id='49c3a3cc' size-in-bits='64' id='908aa1dd'/>
    <pointer-type-def type-id='c335b3de' size-in-bits='64' id='f1cc7889'/>
    <function-decl name='txs_get' mangled-name='txs_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_get'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='0d880c9f'/>
      <parameter type-id='908aa1dd'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_ask_ids' mangled-name='txs_ask_ids' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_ask_ids'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9f4a075f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f1cc7889'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_ask_region' mangled-name='txs_ask_region' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_ask_region'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f1cc7889'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/materials.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1024' id='e3204322'>
      <subrange length='128' type-id='f0981eec' id='1eb1687a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='512' id='59daf3ef'>
      <subrange length='64' type-id='f0981eec' id='b10be967'/>
    </array-type-def>
    <enum-decl name='txs_look' id='2af3928d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_LOOK_GRAIN' value='0'/>
      <enumerator name='TXS_LOOK_SOLID' value='1'/>
      <enumerator name='TXS_LOOK_LIQUID' value='2'/>
      <enumerator name='TXS_LOOK_GAS' value='3'/>
      <enumerator name='TXS_LOOK_BUBBLE' value='4'/>
    </enum-decl>
    <class-decl name='txs_material_desc' size-in-bits='3456' is-struct='yes' visibility='default' id='ba20e49a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='59daf3ef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='hint' type-id='e3204322' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='mass' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='friction' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='bounce' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='buoyancy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='cohesion' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='drag' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='agitation' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='fixed' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2056'>
        <var-decl name='fluid' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2080'>
        <var-decl name='health' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='lifetime' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='color' type-id='fac07a65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='color_variation' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='glow' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='look' type-id='06b824f1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2432'>
        <var-decl name='simmer' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='simmer_after' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2560'>
        <var-decl name='recoil' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2624'>
        <var-decl name='cooldown' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2688'>
        <var-decl name='reserved' type-id='f30ca671' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_reaction_desc' size-in-bits='960' is-struct='yes' visibility='default' id='8d5699b8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='material' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='touching' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='into' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='action' type-id='9498a560' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kick' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='other_into' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='per_second' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='damage' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='chance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='c5d13f42' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_look' type-id='2af3928d' id='06b824f1'/>
    <typedef-decl name='txs_material_desc' type-id='ba20e49a' id='1a1edd59'/>
    <typedef-decl name='txs_reaction_desc' type-id='8d5699b8' id='f69356af'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='768' id='f30ca671'>
      <subrange length='12' type-id='f0981eec' id='84827bdc'/>
    </array-type-def>
    <qualified-type-def type-id='1a1edd59' const='yes' id='62d74bc9'/>
    <pointer-type-def type-id='62d74bc9' size-in-bits='64' id='7bec7659'/>
    <qualified-type-def type-id='f69356af' const='yes' id='508922df'/>
    <pointer-type-def type-id='508922df' size-in-bits='64' id='bce207af'/>
    <pointer-type-def type-id='9498a560' size-in-bits='64' id='23aa2b19'/>
    <pointer-type-def type-id='cf7904c7' size-in-bits='64' id='dd1277a8'/>
    <pointer-type-def type-id='1a1edd59' size-in-bits='64' id='3948af18'/>
    <function-decl name='txs_material_define' mangled-name='txs_material_define' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_material_define'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='7bec7659'/>
      <parameter type-id='dd1277a8'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_material_get' mangled-name='txs_material_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_material_get'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='cf7904c7'/>
      <parameter type-id='3948af18'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_material_find' mangled-name='txs_material_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_material_find'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='80f4b756'/>
      <return type-id='cf7904c7'/>
    </function-decl>
    <function-decl name='txs_material_count' mangled-name='txs_material_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_material_count'>
      <parameter type-id='eeb181dc'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='txs_action_name' mangled-name='txs_action_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_action_name'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='9498a560'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='txs_action_define' mangled-name='txs_action_define' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_action_define'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='23aa2b19'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_reaction_define' mangled-name='txs_reaction_define' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_reaction_define'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='bce207af'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/mosaic.c' language='LANG_C11'>
    <pointer-type-def type-id='5d2fbafe' size-in-bits='64' id='8daa1ff5'/>
    <function-decl name='txs_get_portrait' mangled-name='txs_get_portrait' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_get_portrait'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='8daa1ff5'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='txs_get_backdrop' mangled-name='txs_get_backdrop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_get_backdrop'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='8daa1ff5'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/paint.c' language='LANG_C11'>
    <class-decl name='txs_paint_desc' size-in-bits='832' is-struct='yes' visibility='default' id='cdfe0723'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='material' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='vx' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='vy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='color' type-id='fac07a65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='density' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='gently' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='392'>
        <var-decl name='plain' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_paint_desc' type-id='cdfe0723' id='7bf1a5ae'/>
    <qualified-type-def type-id='7bf1a5ae' const='yes' id='1b27083e'/>
    <pointer-type-def type-id='1b27083e' size-in-bits='64' id='d271b77c'/>
    <function-decl name='txs_paint' mangled-name='txs_paint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_paint'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9c79018f'/>
      <parameter type-id='d271b77c'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/particles.c' language='LANG_C11'>
    <class-decl name='txs_spawn_desc' size-in-bits='832' is-struct='yes' visibility='default' id='0ee03746'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='material' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='id' type-id='0d880c9f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='vx' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='vy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='color' type-id='fac07a65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='user' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_spawn_desc' type-id='0ee03746' id='aee79b93'/>
    <qualified-type-def type-id='e6a18b42' const='yes' id='ad33cc72'/>
    <pointer-type-def type-id='ad33cc72' size-in-bits='64' id='008aae88'/>
    <qualified-type-def type-id='aee79b93' const='yes' id='de344543'/>
    <pointer-type-def type-id='de344543' size-in-bits='64' id='3549444b'/>
    <pointer-type-def type-id='0d880c9f' size-in-bits='64' id='f3425584'/>
    <function-decl name='txs_spawn_many' mangled-name='txs_spawn_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_spawn_many'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='3549444b'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f3425584'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_spawn' mangled-name='txs_spawn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_spawn'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='3549444b'/>
      <parameter type-id='f3425584'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_retype' mangled-name='txs_retype' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_retype'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='0d880c9f'/>
      <parameter type-id='cf7904c7'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_resize' mangled-name='txs_resize' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_resize'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='0d880c9f'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_push_id' mangled-name='txs_push_id' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_push_id'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='0d880c9f'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_set_data' mangled-name='txs_set_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_data'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='0d880c9f'/>
      <parameter type-id='008aae88'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_remove' mangled-name='txs_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_remove'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='0d880c9f'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/pointer.c' language='LANG_C11'>
    <enum-decl name='txs_pointer_kind' id='9d690262'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_POINTER_NONE' value='0'/>
      <enumerator name='TXS_POINTER_PUSH' value='1'/>
      <enumerator name='TXS_POINTER_FLING' value='2'/>
      <enumerator name='TXS_POINTER_HIT' value='3'/>
    </enum-decl>
    <class-decl name='txs_pointer_desc' size-in-bits='640' is-struct='yes' visibility='default' id='0724acc0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='3fc594f6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='strength' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='brightness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='jitter' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_pointer_desc' type-id='0724acc0' id='2f5408a5'/>
    <typedef-decl name='txs_pointer_kind' type-id='9d690262' id='3fc594f6'/>
    <qualified-type-def type-id='2f5408a5' const='yes' id='10ad3195'/>
    <pointer-type-def type-id='10ad3195' size-in-bits='64' id='ffa54fad'/>
    <pointer-type-def type-id='2f5408a5' size-in-bits='64' id='2faee8d6'/>
    <function-decl name='txs_set_pointer' mangled-name='txs_set_pointer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_pointer'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='ffa54fad'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_get_pointer' mangled-name='txs_get_pointer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_get_pointer'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='2faee8d6'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_point' mangled-name='txs_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_point'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='c894953d'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_point_away' mangled-name='txs_point_away' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_point_away'>
      <parameter type-id='d85b6531'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/portrait.c' language='LANG_C11'>
    <function-decl name='txs_set_portrait' mangled-name='txs_set_portrait' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_portrait'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='af7ec0ac'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/queries.c' language='LANG_C11'>
    <enum-decl name='txs_hit' id='df39bbe7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_HIT_NOTHING' value='0'/>
      <enumerator name='TXS_HIT_PARTICLE' value='1'/>
      <enumerator name='TXS_HIT_WALL' value='2'/>
      <enumerator name='TXS_HIT_COLLIDER' value='3'/>
    </enum-decl>
    <class-decl name='txs_answer' size-in-bits='1280' is-struct='yes' visibility='default' id='d0416ef5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='step' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='particles' type-id='8b2775a2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='particle_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='events' type-id='9a4c1a1c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='event_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='events_dropped' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='by_material' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='hit' type-id='b7c8c803' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='hit_collider' type-id='d247592a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='hit_x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='hit_y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='force_x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='force_y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='reserved' type-id='c5d13f42' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_answer' type-id='d0416ef5' id='19a3d344'/>
    <typedef-decl name='txs_hit' type-id='df39bbe7' id='b7c8c803'/>
    <qualified-type-def type-id='0aa457ae' const='yes' id='58133ede'/>
    <pointer-type-def type-id='58133ede' size-in-bits='64' id='9a4c1a1c'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <pointer-type-def type-id='19a3d344' size-in-bits='64' id='07ccbd75'/>
    <function-decl name='txs_poll' mangled-name='txs_poll' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_poll'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='c335b3de'/>
      <parameter type-id='07ccbd75'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_wait' mangled-name='txs_wait' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_wait'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='c335b3de'/>
      <parameter type-id='07ccbd75'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/ray.c' language='LANG_C11'>
    <function-decl name='txs_ask_ray' mangled-name='txs_ask_ray' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_ask_ray'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='f1cc7889'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/regions.c' language='LANG_C11'>
    <class-decl name='txs_push_desc' size-in-bits='512' is-struct='yes' visibility='default' id='114e3df9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='vx' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='vy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='outward' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='damping' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_push_desc' type-id='114e3df9' id='53565062'/>
    <qualified-type-def type-id='53565062' const='yes' id='b8714432'/>
    <pointer-type-def type-id='b8714432' size-in-bits='64' id='724e31c8'/>
    <function-decl name='txs_erase' mangled-name='txs_erase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_erase'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9c79018f'/>
      <parameter type-id='cf7904c7'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_convert' mangled-name='txs_convert' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_convert'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9c79018f'/>
      <parameter type-id='cf7904c7'/>
      <parameter type-id='cf7904c7'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_push' mangled-name='txs_push' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_push'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9c79018f'/>
      <parameter type-id='724e31c8'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_add_wall' mangled-name='txs_add_wall' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_add_wall'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9c79018f'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_add_drain' mangled-name='txs_add_drain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_add_drain'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9c79018f'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_erase_walls' mangled-name='txs_erase_walls' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_erase_walls'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9c79018f'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_is_wall' mangled-name='txs_is_wall' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_is_wall'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/shape.c' language='LANG_C11'>
    <function-decl name='txs_circle' mangled-name='txs_circle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_circle'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='2cb96ecf'/>
    </function-decl>
    <function-decl name='txs_rect' mangled-name='txs_rect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_rect'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='2cb96ecf'/>
    </function-decl>
    <function-decl name='txs_line' mangled-name='txs_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_line'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='2cb96ecf'/>
    </function-decl>
    <function-decl name='txs_stencil' mangled-name='txs_stencil' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_stencil'>
      <parameter type-id='de0e3466'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='2cb96ecf'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/shocks.c' language='LANG_C11'>
    <class-decl name='txs_shock_desc' size-in-bits='704' is-struct='yes' visibility='default' id='567fb33d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='delay' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='push' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='jitter' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_shock_desc' type-id='567fb33d' id='872f9b68'/>
    <qualified-type-def type-id='872f9b68' const='yes' id='26241498'/>
    <pointer-type-def type-id='26241498' size-in-bits='64' id='bccc9436'/>
    <function-decl name='txs_add_shock' mangled-name='txs_add_shock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_add_shock'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='bccc9436'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/sight.c' language='LANG_C11'>
    <pointer-type-def type-id='f0981eeb' size-in-bits='64' id='807869d3'/>
    <function-decl name='txs_cell_texture' mangled-name='txs_cell_texture' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_cell_texture'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='807869d3'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/snapshot.c' language='LANG_C11'>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <function-decl name='txs_world_save_memory' mangled-name='txs_world_save_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_world_save_memory'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_free' mangled-name='txs_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_free'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/step.c' language='LANG_C11'>
    <enum-decl name='txs_readiness' id='7493e20a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_READY_FOR_PRESENT' value='0'/>
      <enumerator name='TXS_READY_FOR_ANYTHING' value='1'/>
    </enum-decl>
    <typedef-decl name='txs_readiness' type-id='7493e20a' id='f84fa04e'/>
    <function-decl name='txs_step' mangled-name='txs_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_step'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_finish' mangled-name='txs_finish' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_finish'>
      <parameter type-id='d85b6531'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_prepare' mangled-name='txs_prepare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_prepare'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='f84fa04e'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/totals.c' language='LANG_C11'>
    <function-decl name='txs_ask_events' mangled-name='txs_ask_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_ask_events'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='f1cc7889'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_ask_counts' mangled-name='txs_ask_counts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_ask_counts'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='f1cc7889'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_ask_force' mangled-name='txs_ask_force' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_ask_force'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='d247592a'/>
      <parameter type-id='f1cc7889'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/core/world.c' language='LANG_C11'>
    <enum-decl name='txs_edges' id='7c4c4474'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_EDGES_SOLID' value='0'/>
      <enumerator name='TXS_EDGES_OPEN' value='1'/>
      <enumerator name='TXS_EDGES_COLLIDING' value='2'/>
    </enum-decl>
    <class-decl name='txs_world_desc' size-in-bits='1280' is-struct='yes' visibility='default' id='f5e3a293'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='gravity_x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='gravity_y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rate' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='seed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='edges' type-id='211d7aa8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='backend' type-id='1cc35ef6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='impact_speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='bare' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='456'>
        <var-decl name='no_sleep' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='464'>
        <var-decl name='no_collisions' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='wall_color' type-id='fac07a65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='reserved' type-id='f30ca671' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_edges' type-id='7c4c4474' id='211d7aa8'/>
    <typedef-decl name='txs_world_desc' type-id='f5e3a293' id='26fa4bfe'/>
    <qualified-type-def type-id='26fa4bfe' const='yes' id='7ac9528e'/>
    <pointer-type-def type-id='7ac9528e' size-in-bits='64' id='eeed182c'/>
    <pointer-type-def type-id='d85b6531' size-in-bits='64' id='b2e02981'/>
    <pointer-type-def type-id='26fa4bfe' size-in-bits='64' id='ba907fc3'/>
    <function-decl name='txs_world_create' mangled-name='txs_world_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_world_create'>
      <parameter type-id='05c07891'/>
      <parameter type-id='eeed182c'/>
      <parameter type-id='b2e02981'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_world_destroy' mangled-name='txs_world_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_world_destroy'>
      <parameter type-id='d85b6531'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='txs_world_get_desc' mangled-name='txs_world_get_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_world_get_desc'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='ba907fc3'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_step_count' mangled-name='txs_step_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_step_count'>
      <parameter type-id='eeb181dc'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='txs_set_gravity' mangled-name='txs_set_gravity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_gravity'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_set_edges' mangled-name='txs_set_edges' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_edges'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='211d7aa8'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_set_collisions' mangled-name='txs_set_collisions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_collisions'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='c894953d'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_set_wall_color' mangled-name='txs_set_wall_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_wall_color'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='fac07a65'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_set_sleep' mangled-name='txs_set_sleep' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_sleep'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='c894953d'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/draw/bulges.c' language='LANG_C11'>
    <function-decl name='txs_bulge' mangled-name='txs_bulge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_bulge'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/draw/draw.c' language='LANG_C11'>
    <enum-decl name='txs_coloring' id='a81e4787'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_COLORING_OWN' value='0'/>
      <enumerator name='TXS_COLORING_MATERIAL' value='1'/>
      <enumerator name='TXS_COLORING_SPEED' value='2'/>
      <enumerator name='TXS_COLORING_ID' value='3'/>
      <enumerator name='TXS_COLORING_ACTION' value='4'/>
      <enumerator name='TXS_COLORING_TEXELS' value='5'/>
    </enum-decl>
    <enum-decl name='txs_renderer' id='ac7babed'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='TXS_RENDERER_AUTO' value='0'/>
      <enumerator name='TXS_RENDERER_FULLSCREEN' value='1'/>
      <enumerator name='TXS_RENDERER_QUADS' value='2'/>
    </enum-decl>
    <class-decl name='txs_draw_desc' size-in-bits='1152' is-struct='yes' visibility='default' id='cf9432fb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='left' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='bottom' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='view' type-id='27761cbb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='renderer' type-id='f6794321' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='coloring' type-id='58a3471b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='background' type-id='fac07a65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='overlay' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='lag' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='reserved' type-id='af07be37' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_view' size-in-bits='192' is-struct='yes' visibility='default' id='c48a3896'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='scale' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_coloring' type-id='a81e4787' id='58a3471b'/>
    <typedef-decl name='txs_draw_desc' type-id='cf9432fb' id='846f6aa4'/>
    <typedef-decl name='txs_renderer' type-id='ac7babed' id='f6794321'/>
    <typedef-decl name='txs_view' type-id='c48a3896' id='27761cbb'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='640' id='af07be37'>
      <subrange length='10' type-id='f0981eec' id='487da03a'/>
    </array-type-def>
    <qualified-type-def type-id='846f6aa4' const='yes' id='9e47f2d4'/>
    <pointer-type-def type-id='9e47f2d4' size-in-bits='64' id='294385da'/>
    <pointer-type-def type-id='846f6aa4' size-in-bits='64' id='854624bb'/>
    <class-decl name='txs_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='fe90fafa'/>
    <function-decl name='txs_draw_resolve' mangled-name='txs_draw_resolve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_draw_resolve'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='854624bb'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_draw' mangled-name='txs_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_draw'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='294385da'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_draw_picture' mangled-name='txs_draw_picture' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_draw_picture'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='294385da'/>
      <parameter type-id='9e2a13cb'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/draw/sprites.c' language='LANG_C11'>
    <class-decl name='txs_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='fe90fafb'/>
    <function-decl name='txs_set_sprite' mangled-name='txs_set_sprite' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_sprite'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='cf7904c7'/>
      <parameter type-id='de0e3466'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/export/shadertoy.c' language='LANG_C11'>
    <class-decl name='txs_shadertoy_desc' size-in-bits='512' is-struct='yes' visibility='default' id='d49b17be'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='title' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tracking' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='follow' type-id='0d880c9f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_shadertoy_desc' type-id='d49b17be' id='14c28de7'/>
    <qualified-type-def type-id='14c28de7' const='yes' id='806930b7'/>
    <pointer-type-def type-id='806930b7' size-in-bits='64' id='c2978727'/>
    <function-decl name='txs_export_shadertoy' mangled-name='txs_export_shadertoy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_export_shadertoy'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='c2978727'/>
      <parameter type-id='80f4b756'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/files/load.c' language='LANG_C11'>
    <class-decl name='txs_load_options' size-in-bits='960' is-struct='yes' visibility='default' id='c509681a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='backend' type-id='1cc35ef6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='override_seed' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='seed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='on_file' type-id='f30b7aa7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='picture' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='mask' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='c5d13f42' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_load_options' type-id='c509681a' id='42d0700b'/>
    <qualified-type-def type-id='42d0700b' const='yes' id='d4338f1b'/>
    <pointer-type-def type-id='d4338f1b' size-in-bits='64' id='3e2a6a23'/>
    <class-decl name='txs_device' is-struct='yes' visibility='default' is-declaration-only='yes' id='b483ea1a'/>
    <class-decl name='txs_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='fe90fafc'/>
    <function-decl name='txs_builtin_scene' mangled-name='txs_builtin_scene' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_builtin_scene'>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='txs_world_load_memory' mangled-name='txs_world_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_world_load_memory'>
      <parameter type-id='05c07891'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='3e2a6a23'/>
      <parameter type-id='b2e02981'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_world_load' mangled-name='txs_world_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_world_load'>
      <parameter type-id='05c07891'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3e2a6a23'/>
      <parameter type-id='b2e02981'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/files/picture.c' language='LANG_C11'>
    <function-decl name='txs_picture_free' mangled-name='txs_picture_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_picture_free'>
      <parameter type-id='9e2a13cb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='txs_picture_load' mangled-name='txs_picture_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_picture_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9e2a13cb'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/files/save.c' language='LANG_C11'>
    <class-decl name='txs_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='fe90fafd'/>
    <function-decl name='txs_picture_save' mangled-name='txs_picture_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_picture_save'>
      <parameter type-id='de0e3466'/>
      <parameter type-id='80f4b756'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_world_save' mangled-name='txs_world_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_world_save'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='80f4b756'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/sound/chime.c' language='LANG_C11'>
    <class-decl name='txs_chime_desc' size-in-bits='576' is-struct='yes' visibility='default' id='c9bd31b7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='only' type-id='cf7904c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='least_speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='full_speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='per_second' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bulge' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='txs_chime_desc' type-id='c9bd31b7' id='17ea099e'/>
    <typedef-decl name='txs_synth' type-id='f7fec86b' id='fa5d726c'/>
    <qualified-type-def type-id='17ea099e' const='yes' id='870a30ae'/>
    <pointer-type-def type-id='870a30ae' size-in-bits='64' id='190a5fcc'/>
    <pointer-type-def type-id='17ea099e' size-in-bits='64' id='ce2ab75f'/>
    <pointer-type-def type-id='fa5d726c' size-in-bits='64' id='fcbd0eab'/>
    <class-decl name='txs_synth' is-struct='yes' visibility='default' is-declaration-only='yes' id='f7fec86b'/>
    <function-decl name='txs_set_chime' mangled-name='txs_set_chime' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_set_chime'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='190a5fcc'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_get_chime' mangled-name='txs_get_chime' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_get_chime'>
      <parameter type-id='eeb181dc'/>
      <parameter type-id='ce2ab75f'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='txs_ring' mangled-name='txs_ring' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_ring'>
      <parameter type-id='d85b6531'/>
      <parameter type-id='9a4c1a1c'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='fcbd0eab'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/sound/synth.c' language='LANG_C11'>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <class-decl name='txs_note' size-in-bits='1344' is-struct='yes' visibility='default' id='9ff82273'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='frequency' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loudness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='partials' type-id='25cb36ce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='pan' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='glide' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='delay' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_partial' size-in-bits='192' is-struct='yes' visibility='default' id='123a5020'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ratio' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='gain' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='decay' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='txs_synth_desc' size-in-bits='512' is-struct='yes' visibility='default' id='84c4ca3d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sample_rate' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='voices' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flanger' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reserved' type-id='81cc5708' visibility='default'/>
      </data-member>
    </class-decl>
    <array-type-def dimensions='1' type-id='a94ad3c3' size-in-bits='768' id='25cb36ce'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <typedef-decl name='txs_note' type-id='9ff82273' id='f5d0f03e'/>
    <typedef-decl name='txs_partial' type-id='123a5020' id='a94ad3c3'/>
    <typedef-decl name='txs_synth_desc' type-id='84c4ca3d' id='cc1610b4'/>
    <qualified-type-def type-id='f5d0f03e' const='yes' id='c3f4c16e'/>
    <pointer-type-def type-id='c3f4c16e' size-in-bits='64' id='be4c3e0c'/>
    <qualified-type-def type-id='fa5d726c' const='yes' id='a912843c'/>
    <pointer-type-def type-id='a912843c' size-in-bits='64' id='3e25eea2'/>
    <qualified-type-def type-id='cc1610b4' const='yes' id='08676564'/>
    <pointer-type-def type-id='08676564' size-in-bits='64' id='88c479ca'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='fcbd0eab' size-in-bits='64' id='5e9dd513'/>
    <function-decl name='txs_synth_create' mangled-name='txs_synth_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_synth_create'>
      <parameter type-id='88c479ca'/>
      <parameter type-id='5e9dd513'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_synth_destroy' mangled-name='txs_synth_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_synth_destroy'>
      <parameter type-id='fcbd0eab'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='txs_synth_play' mangled-name='txs_synth_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_synth_play'>
      <parameter type-id='fcbd0eab'/>
      <parameter type-id='be4c3e0c'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_synth_set_volume' mangled-name='txs_synth_set_volume' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_synth_set_volume'>
      <parameter type-id='fcbd0eab'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
    <function-decl name='txs_synth_voice_count' mangled-name='txs_synth_voice_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_synth_voice_count'>
      <parameter type-id='3e25eea2'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='txs_synth_render' mangled-name='txs_synth_render' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='txs_synth_render'>
      <parameter type-id='fcbd0eab'/>
      <parameter type-id='361f7a7d'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='9ec7b44b'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
