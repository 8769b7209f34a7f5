// A layer is deleted through a base without a virtual destructor, so its weights are never freed.
#include <cuda_runtime.h>
#include <memory>

struct Layer {
    virtual void reset() = 0;
};

struct Dense : Layer {
    Dense() { cudaMalloc(&w, 4096); } // allow: unreleased-buffer
    ~Dense() { cudaFree(w); }
    void reset() override { cudaMemset(w, 0, 4096); }
    float *w;
};

int main()
{
    std::unique_ptr<Layer> layer(new Dense); // expect: unreleased-buffer
    layer->reset();
}
