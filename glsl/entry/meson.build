foreach name : [
  'access.glsl', 'area.comp', 'boxes.glsl', 'claim_rows.glsl', 'close_log.comp', 'compute.glsl',
  'contact.comp', 'contact.frag', 'contact.vert', 'cover.vert', 'crowd.glsl', 'fullness.comp',
  'fullness.frag', 'fullness.vert', 'gather.frag', 'grouped_claims.glsl', 'groups.frag',
  'groups.vert', 'keys.glsl', 'known_answers.glsl', 'ledger.glsl', 'list_active.comp', 'lists.glsl',
  'log.glsl', 'move.comp', 'move.frag', 'move.vert', 'quads.glsl', 'scatter.frag', 'scatter.vert',
  'settings.glsl', 'sift.glsl', 'tiles.glsl']
  embedded_paths += 'glsl/entry' / name
endforeach
