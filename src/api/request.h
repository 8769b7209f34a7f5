// The side of SeepOptions that only the library and the command see.
#pragma once

#include "check/settings.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SeepOptions, seep_options_free)

// Sets any setting, even one that only a command has. Fails as settings_apply does.
bool request_set(SeepOptions *options, const Setting *setting, const char *value, GError **error);
// The defaults with what has been set, and nothing from seep.yaml.
const Settings *request_given(const SeepOptions *options);
// Applies what has been set to `settings`, and starts their engine.
bool request_apply(const SeepOptions *options, Settings *settings, GError **error);
// The same for a check: on top of the seep.yaml that belongs to its paths.
bool request_resolve(const SeepOptions *options, Settings *settings, GError **error);
