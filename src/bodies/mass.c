// What follows from a body's members: its mass, its centre, and how it moves as one.
#include "bodies/bodies.h"

enum { FASTEST_TURN = 8 }; // steps a radian

// A member's own disc counts too, so that even one has some inertia.
void txs_weigh(txs_body_data *body) {
  const double own = TXS_TEXEL / 2.0;
  double mass = 0, inertia = 0, furthest = 0;
  for (const txs_member *each = body->members; each < body->members + body->count; each++) {
    double square = (double)each->rest[0] * each->rest[0] + (double)each->rest[1] * each->rest[1];
    mass += each->mass;
    inertia += each->mass * (square + own * own);
    furthest = fmax(furthest, square);
  }
  body->mass = (int)fmin(mass, TXS_HEAVIEST_BODY);
  body->gyration = txs_round(sqrt(inertia / mass));
  body->extent = txs_round(sqrt(furthest + own * own));
}

void txs_recentre(txs_body_data *body, int32_t shift[2]) {
  for (int axis = 0; axis < 2; axis++) {
    int64_t mass = 0, moment = 0;
    for (int i = 0; i < body->count; i++) {
      mass += body->members[i].mass;
      moment += (int64_t)body->members[i].mass * body->members[i].rest[axis];
    }
    shift[axis] = txs_round((double)moment / (double)mass);
    for (int i = 0; i < body->count; i++) body->members[i].rest[axis] -= shift[axis];
  }
  txs_weigh(body);
}

void txs_turn_by(const txs_pose *pose, const int32_t rest[2], double turned[2]) {
  double cosine = (double)pose->rotation[0] / TXS_ONE, sine = (double)pose->rotation[1] / TXS_ONE;
  turned[0] = cosine * rest[0] - sine * rest[1];
  turned[1] = sine * rest[0] + cosine * rest[1];
}

// At that, its furthest member has the top speed.
int txs_fastest_spin(const txs_body_data *body) {
  double spin = fmin((double)TXS_TOP_VELOCITY / body->extent, 1.0 / FASTEST_TURN);
  return txs_round(spin * body->gyration * TXS_FINE);
}

void txs_set_motion(txs_body_data *body, double vx, double vy, double spin) {
  const double unit = (double)TXS_TEXEL * TXS_FINE, top = (double)TXS_TOP_VELOCITY * TXS_FINE;
  txs_pose *pose = &body->pose;
  double fastest = txs_fastest_spin(body), to_speed = (double)body->gyration * TXS_FINE;
  pose->velocity[0] = txs_round(txs_clamp(vx * unit, -top, top));
  pose->velocity[1] = txs_round(txs_clamp(vy * unit, -top, top));
  pose->velocity[2] = txs_round(txs_clamp(spin * to_speed, -fastest, fastest));
  pose->spin = txs_round(pose->velocity[2] / to_speed * TXS_ONE);
  pose->calm = pose->load[0] = pose->load[1] = pose->load[2] = 0;
  pose->contacts = txs_min(16 * body->count, 0x7FFF); // too many is safe, and too few is not
}

double txs_spin_unit(const txs_world *world) { return 3.141592653589793 / 180 / world->desc.rate; }
