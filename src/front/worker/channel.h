// Messages on the socket between seep and a worker. A peer that has gone is a failure, and never a signal.
#pragma once

#include <glib.h>
#include <stdbool.h>

bool channel_send(int socket, const void *data, size_t size);
bool channel_send_bytes(int socket, GBytes *bytes);
// NULL if the other side has gone. A NUL that is not counted follows the bytes.
GBytes *channel_receive(int socket);
// Waits for a message, and leaves it unread. False if the other side has gone.
bool channel_wait(int socket);

// Hands over a copy of an open file.
bool channel_send_file(int socket, int file);
// The descriptor, which the caller closes; or -1.
int channel_receive_file(int socket);
