// An engine is a table of functions.
#pragma once

struct engine_ops {
    void *(*open)(const void *material);
    void (*close)(void *state);
};
extern const struct engine_ops gpu_engine;
