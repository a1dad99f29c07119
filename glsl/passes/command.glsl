// The host's commands come in a list, four texels each (src/sim/commands.h):
//   0  what to do, on which texel or ID, a value, and how many later IDs in its slot count too
//   1  a new cell     2  its data     3  its user's words

const int BIRTH = 1, EMIT = 2, PAINT = 3, ERASE = 4, RETYPE = 5, RESIZE = 6, PUSH = 7, SET_DATA = 8;

struct Command {
  int verb;
  bool byId;
  int only; // the material that it applies to; 0 for all
  uint target;
  int value; // a spread, a material, a size, or the 1024ths of its velocity that a push keeps
  uint laterIds;
};

uvec4 commandTexel(int index, int part) { return texelFetch(commands, listTexel(index * 4 + part), 0); }

Command commandAt(int index) {
  uvec4 head = commandTexel(index, 0);
  return Command(bitsOf(head.x, 0, 8), bitsOf(head.x, 8, 8) != 0, bitsOf(head.x, 16, 8), head.y,
               int(head.z), head.w);
}

bool isBirth(Command command) { return command.verb >= BIRTH && command.verb <= PAINT; }

const int REFUSED = 0, DONE = 1, PASSED_OVER = 2; // verdicts
