// What the command does about signals. The library leaves them to its host.
#pragma once

// Call first, with main's arguments. From then on a closed pipe or a file size limit is an error of the write, and an
// interrupted run ends by its signal, once its workers and its temporary folder are gone.
void signals_set_up(char **arguments);
// An interruption between these two waits for the second, so that files are replaced whole or not at all.
void signals_hold(void);
void signals_release(void);
