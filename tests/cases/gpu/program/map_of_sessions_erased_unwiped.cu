// A key store keeps one buffer for each session in a std::map; closing a session frees without a wipe.
#include <cuda_runtime.h>
#include <map>

class SessionTable {
 public:
  void Open(int id, const unsigned char* session_key);
  void Close(int id);

 private:
  std::map<int, void*> slots_;
};

void SessionTable::Open(int id, const unsigned char* session_key) {
  if (slots_.count(id)) return;
  void* slot = nullptr;
  cudaMalloc(&slot, 32);  // expect: residue-buffer
  cudaMemcpy(slot, session_key, 32, cudaMemcpyHostToDevice);
  slots_[id] = slot;
}

void SessionTable::Close(int id) {
  auto it = slots_.find(id);
  if (it == slots_.end()) return;
  cudaFree(it->second);
  slots_.erase(it);
}
