// How the rules read the settings and the textures. A pass has only those that it lists.

bool isInside(ivecN texel) { return all(lessThan(uvecN(texel), uvecN(worldSize))); }

// A cell is in one texture, and in 3D its fifth word is at the same place in another.
#if VOXELS
#define fetchCell(words, depths, at) Cell(texelFetch(words, at, 0), texelFetch(depths, at, 0).x)
#define putDepth(target, at, cell) putAlso(target, at, uvec4(cell.depth))
#else
#define fetchCell(words, depths, at) texelFetch(words, at, 0)
#define putDepth(target, at, cell)
#define fetchInside(from, texel) (isInside(texel) ? texelFetch(from, texel, 0) : EMPTY)

// Voxels lie otherwise: see glsl/voxels/bricks.glsl.
#define storeSize worldSize
ivec2 storedAt(ivec2 texel) { return texel; }
ivec2 texelStoredAt(ivec2 at) { return at; }
#endif

#ifdef HAS_cells
Cell cellIn(ivecN texel) {
  ivec2 at = storedAt(texel);
  return fetchCell(cells, depths, at);
}

Cell cellInside(ivecN texel) {
  if (isInside(texel)) return cellIn(texel);
  return NO_CELL;
}
#endif

// For `gather` to write the same texel of a further output.
#if COMPUTE
#define putAlso(target, texel, value) imageStore(target, texel, value)
#else
#define putAlso(target, texel, value) target = (value)
#endif

// Lists lie in rows of 1024 texels.
ivec2 listTexel(int index) { return ivec2(index & 1023, index >> 10); }
int listIndex(ivec2 texel) { return texel.y << 10 | texel.x; }

ivec2 slotFor(uint id) { return slotOf(id, slotShift, slotRows); }
int hookValue(int index) { return hookValues[index >> 2 & 3][index & 3]; }

// In the event log, a step has whole rows: a count, then its events.
int logStart(int step) { return step * ((eventCapacity >> 10) + 1) << 10; }

#if SOLE_MATERIAL
uvec4 natureTexel(int material) { return soleNature; }
uvec4 motionTexel(int material) { return soleMotion; }
uvec4 pairTexel(int material, int other) { return solePair; }
#elif defined(HAS_materials)
uvec4 natureTexel(int material) { return texelFetch(materials, ivec2(material, 0), 0); }
uvec4 motionTexel(int material) { return texelFetch(materials, ivec2(material, 256), 0); }
uvec4 pairTexel(int material, int other) { return texelFetch(materials, ivec2(other, material), 0); }
#endif
#ifdef HAS_walls
uint wallCorner(ivecN texel) { return texelFetch(walls, storedAt(min(texel, worldSize - 1)), 0).x; }
#endif
#ifdef HAS_colliderShapes
uint colliderCorner(int index) { return texelFetch(colliderShapes, listTexel(index), 0).x; }
#endif

#ifdef HAS_userWords
Data dataAt(ivec2 slot) {
  uvec4 data = texelFetch(particleData, slot, 0);
  return Data(data.x, homeIn(data), texelFetch(userWords, slot, 0));
}
Data dataOf(uint id) { return dataAt(slotFor(id)); }
#endif

#if defined(HAS_tracker) && defined(HAS_cells)
// A look-up through the tracking buffer, for an ID or one up to `later` higher in the same slot.
// NO_CELL if the particle is dead.
Cell findCellFrom(uint id, uint later, out ivecN texel) {
  uint tracked = texelFetch(tracker, slotFor(id), 0).x;
  texel = texelOf(tracked);
  Cell cell = cellIn(isAlive(tracked) ? texel : ivecN(0));
  if (isAlive(tracked) && idOf(cell) - id <= later) return cell;
  return NO_CELL;
}
Cell findCell(uint id, out ivecN texel) { return findCellFrom(id, 0u, texel); }
#endif
