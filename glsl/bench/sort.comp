// Puts the discs of bins.comp back in order of place, with a counting sort. The bins have grouped
// them already, so it walks those: a group takes a tile of bins, and an invocation one bin.
//
// The first dispatch counts each tile and each row of tiles. The second moves the discs and their
// IDs, and links the bins anew, so that the next step can follow at once.

// A group's lines of invocations go down a tile, and then through its layers.
layout(local_size_x = TILE_WIDTH, local_size_y = LINES) in;

layout(std430, binding = 0) restrict readonly buffer DiscsIn { uvec4 discs[]; };
layout(std430, binding = 1) restrict writeonly buffer DiscsOut { uvec4 nextDiscs[]; };
layout(std430, binding = 2) restrict buffer Bins { uint bins[]; };
layout(std430, binding = 3) restrict readonly buffer IdsIn { uint ids[]; };
layout(std430, binding = 4) restrict writeonly buffer IdsOut { uint nextIds[]; };
layout(std430, binding = 5) restrict buffer TileCounts { uint tileCounts[]; };
layout(std430, binding = 6) restrict buffer RowCounts { uint rowCounts[]; };
#if VOXELS
layout(std430, binding = 0) restrict readonly buffer VelocitiesIn { uvec2 velocities[]; };
layout(std430, binding = 1) restrict writeonly buffer VelocitiesOut { uvec2 nextVelocities[]; };
#endif

uniform uvec4 arguments[2];
#define moves (arguments[0].x != 0u)
#define gridSize uvec3(arguments[0].yz, arguments[1].x)
#define firstVelocity (2u * arguments[1].y)
#define turn (arguments[0].w) // a row has two counts: one is summed while the other is zeroed

#define lane gl_LocalInvocationID
#define tile gl_WorkGroupID
#define firstTileOfRow (tile.y * gl_NumWorkGroups.x)
const uint THREADS = TILE_WIDTH * LINES;

shared uint total, lineCounts[LINES], binCounts[LINES][TILE_WIDTH];

uint countList(uint link) {
  uint count = 0u;
  for (; link != 0u; link = discs[link - 1u].w) count++;
  return count;
}

void recordTile() {
  tileCounts[firstTileOfRow + tile.x] = total;
  atomicAdd(rowCounts[2u * tile.y + turn], total);
  if (tile.x == 0u) rowCounts[2u * tile.y + 1u - turn] = 0u;
}

// This invocation's share of the discs in earlier tiles.
uint someBeforeTile() {
  uint sum = 0u;
  for (uint y = gl_LocalInvocationIndex; y < tile.y; y += THREADS) sum += rowCounts[2u * y + turn];
  for (uint x = gl_LocalInvocationIndex; x < tile.x; x += THREADS)
    sum += tileCounts[firstTileOfRow + x];
  return sum;
}

void moveList(uint bin, uint link) {
  uint index = total;
  for (uint y = 0u; y < lane.y; y++) index += lineCounts[y];
  for (uint x = 0u; x < lane.x; x++) index += binCounts[lane.y][x];
  bins[bin] = index + 1u;
  for (; link != 0u; index++) {
    uvec4 disc = discs[link - 1u];
    nextIds[index] = ids[link - 1u];
#if VOXELS
    nextVelocities[firstVelocity + index] = velocities[firstVelocity + link - 1u];
#endif
    link = disc.w;
    nextDiscs[index] = uvec4(disc.xyz, link != 0u ? index + 2u : 0u);
  }
}

uvec3 binOfLane() {
#if VOXELS
  uint down = (gridSize.y + TILE_HEIGHT - 1u) / TILE_HEIGHT;
  return uvec3(gl_GlobalInvocationID.x, tile.y % down * TILE_HEIGHT + lane.y % TILE_HEIGHT,
               tile.y / down * TILE_DEPTH + lane.y / TILE_HEIGHT);
#else
  return gl_GlobalInvocationID;
#endif
}

void main() {
  uvec3 place = binOfLane();
  uint bin = (place.z * gridSize.y + place.y) * gridSize.x + place.x;
  uint head = all(lessThan(place, gridSize)) ? bins[bin] : 0u, count = countList(head);
  if (gl_LocalInvocationIndex == 0u) total = 0u;
  if (lane.x == 0u) lineCounts[lane.y] = 0u;
  barrier();
  binCounts[lane.y][lane.x] = count;
  atomicAdd(lineCounts[lane.y], count);
  atomicAdd(total, moves ? someBeforeTile() : count);
  barrier();
  if (moves && head != 0u) moveList(bin, head);
  if (!moves && gl_LocalInvocationIndex == 0u) recordTile();
}
