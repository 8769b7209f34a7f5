#pragma once

constexpr int FRAME_BYTES = 64;

class Server {
public:
  Server();
  ~Server();
  // Fills a frame of FRAME_BYTES with the request in capitals. False if the request is empty or does not fit.
  bool handle(const char *request, int length, char *frame);

private:
  char *workspace;
};
