// Disjoint sets of numbers. Each points to a lower one of its set, and the lowest to itself.
#ifndef TXS_BASE_SETS_H
#define TXS_BASE_SETS_H

static inline int txs_root_of(int *sets, int item) {
  for (; sets[item] != item; item = sets[item]) sets[item] = sets[sets[item]];
  return item;
}

static inline void txs_unite(int *sets, int one, int other) {
  one = txs_root_of(sets, one);
  other = txs_root_of(sets, other);
  sets[one > other ? one : other] = one > other ? other : one;
}

#endif
