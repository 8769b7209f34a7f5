// A lease wipes its block and returns it to a locked singleton pool.
#include <cuda_runtime.h>
#include <deque>
#include <mutex>

struct Pool {
    static Pool &instance()
    {
        static Pool pool;
        return pool;
    }
    void *take()
    {
        std::lock_guard<std::mutex> hold(lock);
        void *p;
        if (idle.empty()) {
            cudaMalloc(&p, 1024);
        } else {
            p = idle.front();
            idle.pop_front();
        }
        return p;
    }
    void give(void *p)
    {
        std::lock_guard<std::mutex> hold(lock);
        idle.push_back(p);
    }
    std::mutex lock;
    std::deque<void *> idle;
};

struct Lease {
    void *p = Pool::instance().take();
    ~Lease()
    {
        cudaMemset(p, 0, 1024);
        Pool::instance().give(p);
    }
};

bool stage(const void *secret, void *d_dst)
{
    Lease lease;
    if (cudaMemcpy(lease.p, secret, 1024, cudaMemcpyHostToDevice) != cudaSuccess) return false;
    return cudaMemcpy(d_dst, lease.p, 1024, cudaMemcpyDeviceToDevice) == cudaSuccess;
}
