// A marked private field is reached through a virtual getter.
// args: --secrets declared
#include <cuda_runtime.h>

struct Source {
    virtual const float *data() const = 0;
};

class Template : public Source {
public:
    explicit Template(const float *v) { for (int i = 0; i < 128; i++) iris_[i] = v[i]; }
    const float *data() const override { return iris_; }

private:
    float iris_[128]; // seep: secret
};

static void stage(const Source &s, float *d_dst)
{
    float *d;
    cudaMalloc(&d, 512); // expect: residue-buffer
    cudaMemcpy(d, s.data(), 512, cudaMemcpyHostToDevice);
    cudaMemcpy(d_dst, d, 512, cudaMemcpyDeviceToDevice);
    cudaFree(d);
}

void enrol(const float *scan, float *d_dst) { stage(Template(scan), d_dst); }
