// Scatter, by cue: writes the outcomes' fifth words, for which apply_cues.glsl has no output left.

bool scatter(ivec2 item, out ivec2 target, out uvec4 value) {
  Cell outcome = outcomeOf(item.x);
  target = storedAt(cueAt(item.x).texel);
  value = uvec4(outcome.depth);
  return !isEmpty(outcome);
}
