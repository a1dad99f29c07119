// Scatter: writes some words of the walls. Each entry of the list is a packed texel and its word,
// and `passOption` counts them.

bool scatter(ivec2 item, out ivec2 target, out uvec4 value) {
  uvec4 entry = texelFetch(wallPatches, item, 0);
  target = storedAt(unpackTexel(entry.x));
  value = uvec4(entry.y);
  return listIndex(item) < int(passOption);
}
