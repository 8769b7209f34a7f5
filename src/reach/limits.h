// The limits of reach/.
#pragma once

// Of a graph in a file.
#define LIMIT_GRAPH_NODES 100000000U
#define LIMIT_GRAPH_STATEMENTS 1000000000U
#define LIMIT_GRAPH_LINE_BYTES (1U << 20)

// These split work, and change no answer.
#define LIMIT_REACH_SCRATCH_BYTES (1ULL << 30) // For all the threads of one stage; more threads than fit stay idle.
#define LIMIT_REACH_DEVICE_BYTES (1U << 30)    // Of masks on a GPU.
#define LIMIT_REACH_WINDOW_STEPS (1U << 20)    // Sent to a GPU at once.
#define LIMIT_REACH_DISPATCH_STEPS (1U << 14)  // For one invocation. lavapipe silently ends loops after 65,535 rounds.
