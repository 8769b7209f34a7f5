// The sweep on a GPU. A lane is one invocation: it takes 32 seeds of one piece through that piece's steps, in order.
// Lanes share nothing that they write. The lanes of a piece read the same steps and neighbouring words of each mask.
// A dispatch does a bounded number of steps, and the lane remembers where it stopped. sweeper.c mirrors these types.
#version 450

layout(local_size_x_id = 0) in;

struct Lane {
  uint next_step, end_step;
  uint first_mask, first_result, stride;
  uint word; // Which 32 of the seeds are its own.
};

const uint SEED = 1u << 31; // In `from`: the rest is the number of a seed.
const uint TAP = 1u << 31;  // In `into`: the rest is the number of a tap.

struct Step {
  uint into, from;
};

layout(std430, binding = 0) restrict buffer Lanes { Lane lanes[]; };
layout(std430, binding = 1) restrict readonly buffer Steps { Step steps[]; };
layout(std430, binding = 2) restrict buffer Masks { uint masks[]; };
layout(std430, binding = 3) restrict writeonly buffer Results { uint results[]; };

layout(push_constant) uniform Window {
  uint lane_count;
  uint first_step, end_step; // Those that `steps` holds now.
  uint most_steps;
} window;

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= window.lane_count) return;
  Lane lane = lanes[index];
  uint at = lane.next_step;
  if (at < window.first_step) return; // It has finished, or the host will find that it has not.
  uint end = min(min(lane.end_step, window.end_step), at + window.most_steps);
  for (; at < end; at++) {
    Step next = steps[at - window.first_step];
    uint bits;
    if ((next.from & SEED) == 0)
      bits = masks[lane.first_mask + next.from * lane.stride];
    else
      bits = (next.from - SEED) / 32 == lane.word ? 1u << next.from % 32 : 0;
    if ((next.into & TAP) != 0)
      results[lane.first_result + (next.into - TAP) * lane.stride] = bits;
    else if (bits != 0)
      masks[lane.first_mask + next.into * lane.stride] |= bits;
  }
  lanes[index].next_step = at;
}
