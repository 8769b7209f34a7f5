// Each request wipes the scratch buffer as it ends, even one that is refused halfway.
#include <cuda_runtime.h>

constexpr int kBytes = 2048;

struct Session {
  char* scratch;
};

Session* SessionOpen() {
  Session* session = new Session;
  cudaMalloc(&session->scratch, kBytes);
  cudaMemset(session->scratch, 0, kBytes);
  return session;
}

bool SessionServe(Session* session, const char* request, int length, int format, char* reply) {  // seep: boundary
  if (length < 0 || length > kBytes) return false;
  cudaMemcpy(session->scratch, request, length, cudaMemcpyHostToDevice);
  if (format == 1) cudaMemcpy(reply, session->scratch, kBytes, cudaMemcpyDeviceToHost);
  cudaMemset(session->scratch, 0, kBytes);
  return format == 1;
}

void SessionClose(Session* session) {
  cudaFree(session->scratch);
  delete session;
}
