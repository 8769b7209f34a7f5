// Serves each argument as another user's request, and prints the frame that this user gets.
#include "server.h"

#include <stdio.h>
#include <string.h>

int main(int count, char **requests) {
  Server server;
  for (int user = 1; user < count; user++) {
    char frame[FRAME_BYTES];
    if (!server.handle(requests[user], (int)strlen(requests[user]), frame)) return 1;
    printf("user %d gets: %.*s\n", user, FRAME_BYTES, frame);
  }
  return 0;
}
