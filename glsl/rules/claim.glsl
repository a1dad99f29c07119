// A claim is the texel that a particle asks to enter: two signed bits an axis.

const int STAYS = 0, DIES = 2; // 2 would be two texels to the left, which nothing reaches

int claimFor(ivec2 way) { return (way.x & 3) | (way.y & 3) << 2; }
ivec2 wayOf(int claim) { return ivec2(claim << 30, claim << 28) >> 30; }
