// The host's commands come as a `list` of orders, four texels each (src/sim/commands.h):
//   0  what to do, on which texel or ID, and a value
//   1  a new cell     2  its data     3  its user's words

const int BIRTH = 1, EMIT = 2, PAINT = 3, ERASE = 4, RETYPE = 5, RESIZE = 6, PUSH = 7, SET_DATA = 8;

struct Order {
  int verb;
  bool byId;
  int only; // the material that it applies to; 0 for all
  uint target;
  int value; // a spread, a material, a size, or the 1024ths of its velocity that a push keeps
};

uvec4 orderTexel(int index, int part) { return texelFetch(list, listTexel(index * 4 + part), 0); }

Order orderAt(int index) {
  uvec4 head = orderTexel(index, 0);
  return Order(bitsOf(head.x, 0, 8), bitsOf(head.x, 8, 8) != 0, bitsOf(head.x, 16, 8), head.y,
               int(head.z));
}

bool isBirth(Order order) { return order.verb >= BIRTH && order.verb <= PAINT; }

uvec4 targetOf(Order order, out ivec2 texel) {
  if (order.byId) return findCell(order.target, texel);
  texel = unpackOffset(order.target);
  return texelFetch(cells, texel, 0);
}

const int REFUSED = 0, DONE = 1, PASSED_OVER = 2; // verdicts
