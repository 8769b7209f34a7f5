// A vector that grows leaves no secret behind either.
#include "seep_scrub_thrust.cuh"

void grows(const int *secret, int count) {
  seep::scrubbed_vector<int> vector(secret, secret + count);
  vector.resize(2 * count + 1);
}
