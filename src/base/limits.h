// Every limit of seep, in one place. Passing one is a gap or a refusal, never silence.
#pragma once

// Input and front ends.

// Linking, models and flow.

// The GPU interpreter.

// Configuration and reports.
