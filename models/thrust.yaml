# Thrust and CUB. Their containers and allocators have no rows: they are entered, and lead to cudaMalloc, cudaFree and
# the algorithms here. An execution policy may come first, so operands count from the end.
version: 1
gpu: true
functions:
  - {name: [thrust::fill, thrust::uninitialized_fill], effect: fill, buffer: -3, end: -2, value: -1, iterators: true, waits: true}
  - {name: [thrust::fill_n, thrust::uninitialized_fill_n], effect: fill, buffer: -3, bytes: -2, value: -1, iterators: true, waits: true}
  - {name: [thrust::copy, thrust::uninitialized_copy, thrust::detail::overlapped_copy], effect: copy, source: -3, source_end: -2, buffer: -1, iterators: true, waits: true}
  - {name: [thrust::copy_n, thrust::uninitialized_copy_n], effect: copy, source: -3, bytes: -2, buffer: -1, iterators: true, waits: true}
  - {name: thrust::detail::destroy_range, effect: none, gpu: false}

  # These write through their last iterator what they compute from all their arguments.
  - {name: [thrust::transform, thrust::transform_if, thrust::transform_n, thrust::inclusive_scan*, thrust::exclusive_scan*], effect: update, iterators: true}
  - {name: [thrust::transform_inclusive_scan, thrust::transform_exclusive_scan, thrust::adjacent_difference, thrust::copy_if], effect: update, iterators: true}
  - {name: [thrust::gather*, thrust::scatter*, thrust::merge, thrust::set_*, thrust::reverse_copy, thrust::remove_copy*, thrust::unique_copy], effect: update, iterators: true}
  - {name: [thrust::sequence, thrust::generate*, thrust::tabulate, thrust::replace*], effect: update, iterators: true}

  - {name: [thrust::reduce, thrust::transform_reduce, thrust::inner_product, thrust::count*, thrust::equal, thrust::mismatch], effect: compute, iterators: true}
  - {name: [thrust::min_element, thrust::max_element, thrust::minmax_element, thrust::find*, thrust::all_of, thrust::any_of, thrust::none_of, thrust::is_sorted*], effect: compute, iterators: true}
  # These only move elements within their ranges.
  - {name: [thrust::sort*, thrust::stable_sort*, thrust::reverse, thrust::shuffle, thrust::unique, thrust::unique_by_key, thrust::remove, thrust::remove_if], effect: none, iterators: true}
  - {name: [thrust::partition, thrust::stable_partition], effect: none, iterators: true}
  - {name: [thrust::for_each*, thrust::reduce_by_key, thrust::merge_by_key, thrust::swap_ranges, thrust::lower_bound, thrust::upper_bound, thrust::binary_search], effect: opaque, iterators: true}
  - {name: [cub::Device*], effect: opaque}
