// Heads each step's part of the event log with its count, and starts the counts again.

void main() {
  if (thread < passArea.z)
    imageStore(result, listTexel(logStart(thread)), uvec4(atomicExchange(counters[thread], 0u)));
}
