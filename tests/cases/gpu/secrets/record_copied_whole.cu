// Records go to the GPU whole, and no code names their secret fields.
#include <cuda_runtime.h>
#include <stdio.h>

struct Account {
    int number;
    char notes[32]; // seep: secret
};
struct Login {
    int attempts;
    char password[24];
};
struct Request {
    long serial;
    Login login;
};
struct Queue {
    Request *requests;
};

void by_pointer(const Account *account)
{
    void *d;
    cudaMalloc(&d, sizeof *account); // expect: residue-buffer
    cudaMemcpy(d, account, sizeof *account, cudaMemcpyHostToDevice);
    cudaFree(d);
}

void by_reference(const Request &request)
{
    void *d;
    cudaMalloc(&d, sizeof request); // expect: residue-buffer
    cudaMemcpy(d, &request, sizeof request, cudaMemcpyHostToDevice);
    cudaFree(d);
}

void by_value(Login login)
{
    void *d;
    cudaMalloc(&d, sizeof login); // expect: residue-buffer
    cudaMemcpy(d, &login, sizeof login, cudaMemcpyHostToDevice);
    cudaFree(d);
}

void from_file(FILE *file)
{
    Account accounts[3];
    if (fread(accounts, sizeof accounts, 1, file) != 1) return;
    void *d;
    cudaMalloc(&d, sizeof accounts); // expect: residue-buffer
    cudaMemcpy(d, accounts, sizeof accounts, cudaMemcpyHostToDevice);
    cudaFree(d);
}

void in_a_row(const Queue *queue, size_t n)
{
    void *d;
    cudaMalloc(&d, n * sizeof(Request)); // expect: residue-buffer
    cudaMemcpy(d, queue->requests, n * sizeof(Request), cudaMemcpyHostToDevice);
    cudaFree(d);
}

void one_by_one(const Login *logins, int n)
{
    Login *d;
    cudaMalloc(&d, n * sizeof *d); // expect: residue-buffer
    for (int i = 0; i < n; i++) cudaMemcpy(d + i, logins + i, sizeof *d, cudaMemcpyHostToDevice);
    cudaFree(d);
}
