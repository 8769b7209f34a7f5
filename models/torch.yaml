# PyTorch. The headers under include/torch write most of its API in terms of the functions here.
version: 1
gpu: true
# A function that is only declared in one of these has the row of `aten::` and its last name.
operator_scopes: [at, at::Tensor, at::TensorBase, torch::stable]
functions:
  - {name: __seep_tensor_dim, effect: tensor, operation: dim}
  - {name: __seep_tensor_numel, effect: tensor, operation: numel}
  - {name: __seep_tensor_size, effect: tensor, operation: size}
  - {name: __seep_tensor_stride, effect: tensor, operation: stride}
  - {name: __seep_tensor_sizes, effect: tensor, operation: sizes}
  - {name: __seep_tensor_strides, effect: tensor, operation: strides}
  - {name: __seep_tensor_storage_offset, effect: tensor, operation: storage_offset}
  - {name: __seep_tensor_is_contiguous, effect: tensor, operation: is_contiguous}
  - {name: __seep_tensor_dtype, effect: tensor, operation: dtype}
  - {name: __seep_tensor_device, effect: tensor, operation: device}
  - {name: __seep_tensor_data, effect: tensor, operation: data}
  - {name: __seep_tensor_reshape, effect: tensor, operation: reshape}
  - {name: __seep_tensor_flatten, effect: tensor, operation: flatten}
  - {name: __seep_tensor_slice, effect: tensor, operation: slice}
  - {name: __seep_tensor_narrow, effect: tensor, operation: narrow}
  - {name: __seep_tensor_select, effect: tensor, operation: select}
  - {name: __seep_tensor_transpose, effect: tensor, operation: transpose}
  - {name: __seep_tensor_permute, effect: tensor, operation: permute}
  - {name: __seep_tensor_unsqueeze, effect: tensor, operation: unsqueeze}
  - {name: __seep_tensor_squeeze, effect: tensor, operation: squeeze}
  - {name: __seep_tensor_retype, effect: tensor, operation: retype}
  - {name: __seep_tensor_as_strided, effect: tensor, operation: as_strided}
  - {name: __seep_tensor_from_blob, effect: tensor, operation: from_blob}
  - {name: __seep_tensor_contiguous, effect: tensor, operation: contiguous}
  - {name: __seep_tensor_to, effect: tensor, operation: to}
  - {name: __seep_tensor_zero, effect: tensor, operation: fill}
  - {name: __seep_tensor_fill, effect: tensor, operation: fill, value: =1}
  - {name: __seep_tensor_write, effect: tensor, operation: write}
  - {name: __seep_tensor_copy, effect: tensor, operation: copy}
  - {name: __seep_tensor_read, effect: tensor, operation: read}
  - {name: __seep_tensor_resize, effect: tensor, operation: resize}
  - {name: __seep_tensor_forget, effect: tensor, operation: forget}
  - {name: __seep_tensor_empty, effect: tensor, operation: empty, family: device}
  - {name: __seep_tensor_empty_like, effect: tensor, operation: empty_like, family: device}
  - {name: __seep_dtype_size, effect: tensor, operation: dtype_size}
  - {name: __seep_shapes_equal, effect: tensor, operation: shapes_equal}
  - {name: __seep_register, effect: tensor, operation: register}
  - {name: __seep_block_allocate, effect: allocate, family: device, bytes: 0, out: result, kept: true}
  - {name: __seep_block_delete, effect: release, buffer: 0, families: [device]}
  - {name: __seep_check_failed, effect: exit, gpu: false}

  # An operator reads all of its tensors. One whose name ends in `_` then writes the first, one whose name ends in
  # `_out` writes those that it gets by plain reference, and any other gives new ones.
  - {name: "aten::*", effect: tensor, operation: compute}
  # The result has the sizes of the first tensor.
  - name: [aten::abs, aten::neg, aten::sign, aten::reciprocal, aten::square, aten::sqrt, aten::rsqrt, aten::exp,
           aten::exp2, aten::expm1, aten::log, aten::log2, aten::log10, aten::log1p, aten::erf, aten::sin, aten::cos,
           aten::tan, aten::asin, aten::acos, aten::atan, aten::sinh, aten::cosh, aten::tanh, aten::sigmoid,
           aten::floor, aten::ceil, aten::round, aten::trunc, aten::frac, aten::relu, aten::logical_not,
           aten::bitwise_not, aten::isnan, aten::isinf, aten::isfinite, aten::clamp, aten::nan_to_num, aten::silu,
           aten::gelu, aten::elu, aten::leaky_relu, aten::softplus, aten::dropout, aten::cumsum, aten::cumprod,
           aten::softmax, aten::log_softmax, aten::argsort, aten::layer_norm, aten::flip, aten::roll, aten::pin_memory]
    effect: tensor
    operation: map
  # With a `beta` of 0 they ignore their first tensor; the others replace a part of it that the data chooses.
  - name: [aten::addmm*, aten::addmv*, aten::baddbmm*, aten::masked_fill, aten::masked_scatter, aten::scatter,
           aten::scatter_, aten::scatter_out, aten::index_copy*, aten::index_fill*, aten::tril*, aten::triu*]
    effect: tensor
    operation: blend
  - {name: [aten::masked_fill_, aten::masked_scatter_], effect: tensor, operation: mask}
  # They read only a part of their tensors, which the data chooses.
  - name: [aten::gather*, aten::index_select*, aten::masked_select*, aten::where*, aten::diag, aten::diag_out]
    effect: tensor
    operation: pick
  - {name: [aten::arange, aten::tensor, aten::grad], effect: tensor, operation: create}
  - {name: [aten::is_*, aten::requires_grad], effect: tensor, operation: ask}
  - {name: [aten::manual_seed, aten::check_generator, aten::get_generator_or_default], effect: opaque, gpu: false}
  - {name: [aten::uniform_, aten::normal_, aten::bernoulli_, aten::exponential_, aten::random_], effect: tensor, operation: overwrite}
  - name: [aten::expand, aten::expand_as, aten::unfold,
           aten::broadcast_to, aten::unflatten, aten::movedim, aten::diagonal, aten::split,
           aten::split_with_sizes, aten::unbind, aten::view_as_real, aten::view_as_complex]
    effect: tensor
    operation: alter
