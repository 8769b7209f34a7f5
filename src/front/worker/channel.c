// A message is its size and then its bytes. A descriptor travels with one byte of its own, so only a reader that
// expects one can be given one.
#include "front/worker/channel.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

static bool transfer(int socket, void *data, size_t size, bool sends) {
  for (char *next = data; size;) {
    ssize_t count =
        TEMP_FAILURE_RETRY(sends ? send(socket, next, size, MSG_NOSIGNAL) : recv(socket, next, size, MSG_WAITALL));
    if (count <= 0) return false;
    next += count;
    size -= (size_t)count;
  }
  return true;
}

bool channel_send(int socket, const void *data, size_t size) {
  return transfer(socket, &size, sizeof size, true) && transfer(socket, (void *)data, size, true);
}

bool channel_send_bytes(int socket, GBytes *bytes) {
  return channel_send(socket, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

GBytes *channel_receive(int socket) {
  size_t size = 0;
  if (!transfer(socket, &size, sizeof size, false) || size >= G_MAXUINT32) return NULL;
  g_autofree char *data = g_malloc(size + 1);
  if (!transfer(socket, data, size, false)) return NULL;
  data[size] = '\0';
  return g_bytes_new_take(g_steal_pointer(&data), size);
}

bool channel_wait(int socket) {
  char first = 0;
  return TEMP_FAILURE_RETRY(recv(socket, &first, 1, MSG_PEEK)) == 1;
}

typedef struct {
  struct msghdr header;
  struct iovec part;
  char byte;
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
} Parcel;

static void parcel_init(Parcel *parcel) {
  *parcel = (Parcel){.header = {.msg_iov = &parcel->part,
                                .msg_iovlen = 1,
                                .msg_control = parcel->control,
                                .msg_controllen = sizeof parcel->control},
                     .part = {&parcel->byte, 1}};
}

bool channel_send_file(int socket, int file) {
  Parcel parcel;
  parcel_init(&parcel);
  struct cmsghdr *rights = (struct cmsghdr *)parcel.control;
  *rights = (struct cmsghdr){.cmsg_len = CMSG_LEN(sizeof file), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(rights), &file, sizeof file);
  return TEMP_FAILURE_RETRY(sendmsg(socket, &parcel.header, MSG_NOSIGNAL)) == 1;
}

int channel_receive_file(int socket) {
  Parcel parcel;
  parcel_init(&parcel);
  if (TEMP_FAILURE_RETRY(recvmsg(socket, &parcel.header, MSG_CMSG_CLOEXEC)) != 1) return -1;
  const struct cmsghdr *rights = CMSG_FIRSTHDR(&parcel.header);
  int file = -1;
  if (rights && rights->cmsg_type == SCM_RIGHTS) memcpy(&file, CMSG_DATA(rights), sizeof file);
  return file;
}
