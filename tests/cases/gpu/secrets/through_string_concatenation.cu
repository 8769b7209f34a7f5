// A passphrase is appended to a prefix in a std::string, and the result is uploaded.
#include <cuda_runtime.h>
#include <string>

static std::string framed(const std::string &text) { return "v1:" + text + "\n"; }

void submit(const std::string &passphrase, char *d_dst)
{
    const std::string line = framed(passphrase);
    char *d;
    cudaMalloc(&d, line.size()); // expect: residue-buffer
    cudaMemcpy(d, line.c_str(), line.size(), cudaMemcpyHostToDevice);
    cudaMemcpy(d_dst, d, line.size(), cudaMemcpyDeviceToDevice);
    cudaFree(d);
}
