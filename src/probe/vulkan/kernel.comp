// The probe's Vulkan kernels; probe/kernel.h has their design. The build compiles this once for each of BUFFER, SHARED,
// LOCAL and REGISTER. Invocations never touch each other's words, so there is no barrier.
#version 450

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint ARRAY_PAIRS = 1;

const uint STEP_PLANT = 1, STEP_WIPE = 2;

layout(push_constant) uniform Arguments {
  uint steps;
  uint shares[4];
  uint multiplier;
  uint products[2];
  uint pairs; // Each invocation's part. It is not a constant, so that the loops over an array stay loops.
};

layout(binding = 0) buffer Counter { uint found; };
layout(binding = 1) volatile coherent buffer Words { uvec2 buffer_pairs[]; };

uvec2 matches = uvec2(0);

void compare(uvec2 pair) {
  uvec2 wanted = uvec2(products[0], products[1]);
  matches += uvec2(equal(pair.xx * multiplier, wanted)) + uvec2(equal(pair.yy * multiplier, wanted));
}

#ifdef REGISTER

// Only constant indices let an array live in registers. These 48 words fit the smallest common register files.
#define FOUR(DO, i) DO(i) DO(i + 1) DO(i + 2) DO(i + 3)
#define EACH(DO) FOUR(DO, 0) FOUR(DO, 4) FOUR(DO, 8) FOUR(DO, 12) FOUR(DO, 16) FOUR(DO, 20)
#define SOURCE buffer_pairs[gl_GlobalInvocationID.x]
#define LOAD(i) registers[i] = SOURCE;
#define COMPARE(i) compare(registers[i]);

// Each register is filled by a volatile load, which no compiler may merge with another or put off. The canary is
// summed in memory, so that it is in no register but those that the wipe clears.
void visit() {
  uvec2 registers[24];
  if ((steps & STEP_PLANT) != 0) {
    SOURCE = uvec2(shares[0], shares[2]);
    atomicAdd(SOURCE.x, shares[1]);
    atomicAdd(SOURCE.y, shares[3]);
    EACH(LOAD)
    SOURCE = uvec2(0);
  }
  if ((steps & STEP_WIPE) != 0) {
    EACH(LOAD)
  }
  EACH(COMPARE)
}

#else

#if defined(BUFFER)
#define PAIR(i) buffer_pairs[(gl_WorkGroupID.x * pairs + i) * gl_WorkGroupSize.x + gl_LocalInvocationID.x]
#elif defined(SHARED)
shared uvec2 shared_pairs[ARRAY_PAIRS];
#define PAIR(i) shared_pairs[i * gl_WorkGroupSize.x + gl_LocalInvocationID.x]
#else
uvec2 local_pairs[ARRAY_PAIRS];
#define PAIR(i) local_pairs[i]
#endif

void visit() {
  if ((steps & STEP_PLANT) != 0)
    for (uint i = 0; i < pairs; i++) PAIR(i) = uvec2(shares[0] + shares[1], shares[2] + shares[3]);
  if ((steps & STEP_WIPE) != 0)
    for (uint i = 0; i < pairs; i++) PAIR(i) = uvec2(0);
  for (uint i = 0; i < pairs; i++) compare(PAIR(i));
}

#endif

void main() {
  visit();
  uint whole = min(matches.x, matches.y);
  if (whole != 0) atomicAdd(found, whole);
}
