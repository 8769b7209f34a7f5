// Every limit of the probe.
#pragma once

enum {
  PROBE_DEFAULT_SECONDS = 50, // For the whole run. With the wait for killed workers, it stays under a minute.
  PROBE_MAX_SECONDS = 86400,
  PROBE_DEFAULT_ROUNDS = 4,
  PROBE_MAX_ROUNDS = 10000,
  PROBE_QUICK_TRIALS = 5,        // In each round, across a boundary that needs no new context.
  PROBE_ANSWER_SECONDS = 20,     // A driver that is silent for longer has hung. Its first start can take several.
  PROBE_KILL_MILLISECONDS = 500, // A worker that is stuck in the kernel for longer after SIGKILL is left to init.

  PROBE_MAX_DEVICES = 64, // For each API.
  PROBE_TEXT_BYTES = 256, // Of a device's name or a worker's error.

  PROBE_FREE_SHARE = 16, // The buffers of a trial take one part in this many of the free memory, and at most:
  PROBE_DEVICE_BYTES = 256 << 20,
  PROBE_HOST_BYTES = 32 << 20,    // Pinning memory is slow.
  PROBE_SOFTWARE_BYTES = 1 << 20, // So is a device that runs on the CPU.
};
