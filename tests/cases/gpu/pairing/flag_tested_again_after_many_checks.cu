// A flag chooses the allocator and, after more conditions than a path keeps, the release. Only the second function
// has the two the wrong way round.
#include <cuda_runtime.h>
#include <stdlib.h>

#define REQUIRE(i) if (limits[i] < 0) abort();
#define REQUIRE_4(i) REQUIRE(i) REQUIRE(i + 1) REQUIRE(i + 2) REQUIRE(i + 3)
#define REQUIRE_16(i) REQUIRE_4(i) REQUIRE_4(i + 4) REQUIRE_4(i + 8) REQUIRE_4(i + 12)

static void validate(const int *limits)
{
    REQUIRE_16(0) REQUIRE_16(16) REQUIRE_16(32) REQUIRE_16(48) REQUIRE_16(64)
}

void stage(bool pinned, const int *limits)
{
    void *staging;
    if (pinned) cudaMallocHost(&staging, 256);
    else cudaMalloc(&staging, 256);
    validate(limits);
    if (pinned) cudaFreeHost(staging);
    else cudaFree(staging);
}

void stage_crossed(bool pinned, const int *limits)
{
    void *staging;
    if (pinned) cudaMallocHost(&staging, 256); // expect: invalid-release
    else cudaMalloc(&staging, 256); // expect: invalid-release
    validate(limits);
    if (pinned) cudaFree(staging);
    else cudaFreeHost(staging);
}
