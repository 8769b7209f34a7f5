// A class keeps its key in a device_vector member and fills it in its destructor.
#include <cuda_runtime.h>
#include <thrust/device_vector.h>
#include <thrust/fill.h>
#include <vector>

__global__ void sign(const long *k, long *signature) { signature[blockIdx.x] *= k[blockIdx.x]; }

class Signer {
public:
    explicit Signer(const std::vector<long> &private_key) : limbs_(private_key.begin(), private_key.end()) {}
    ~Signer() { thrust::fill(limbs_.begin(), limbs_.end(), 0L); }
    void apply(long *d_signature) { sign<<<limbs_.size(), 1>>>(limbs_.data().get(), d_signature); }

private:
    thrust::device_vector<long> limbs_;
};

void sign_once(const std::vector<long> &private_key, long *d_signature) { Signer(private_key).apply(d_signature); }
