// A record's secret field is wiped, left out of the copy, or only pointed to.
#include <cuda_runtime.h>
#include <stddef.h>

struct Login {
    char user[16];
    char password[16];
};
struct Reference {
    int attempts;
    const char *password;
};

void wiped_by_zeroed_record(const Login *login)
{
    void *d;
    cudaMalloc(&d, sizeof *login);
    cudaMemcpy(d, login, sizeof *login, cudaMemcpyHostToDevice);
    Login blank = {};
    cudaMemcpy(d, &blank, sizeof blank, cudaMemcpyHostToDevice);
    cudaFree(d);
}

void only_the_field_wiped(const Login *login)
{
    char *d;
    cudaMalloc(&d, sizeof *login);
    cudaMemcpy(d, login, sizeof *login, cudaMemcpyHostToDevice);
    cudaMemset(d + offsetof(Login, password), 0, sizeof login->password);
    cudaFree(d);
}

void all_wiped(const Login *logins, size_t n)
{
    void *d;
    cudaMalloc(&d, n * sizeof *logins);
    cudaMemcpy(d, logins, n * sizeof *logins, cudaMemcpyHostToDevice);
    cudaMemset(d, 0, n * sizeof *logins);
    cudaFree(d);
}

void only_the_head(const Login *login, size_t length)
{
    void *d;
    cudaMalloc(&d, sizeof *login);
    cudaMemcpy(d, login, offsetof(Login, password), cudaMemcpyHostToDevice);
    cudaMemcpy(d, login->user, length, cudaMemcpyHostToDevice);
    cudaFree(d);
}

void only_an_address(const Reference *reference)
{
    void *d;
    cudaMalloc(&d, sizeof *reference);
    cudaMemcpy(d, reference, sizeof *reference, cudaMemcpyHostToDevice);
    cudaFree(d);
}
