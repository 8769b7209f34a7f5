// The operators that are only declared, with PyTorch's signatures. Their meaning follows from their names; see
// models/torch.yaml. The includer defines SEEP_METHOD and SEEP_FUNCTION, which take a result, a name and parameters.
// clang-format off

// Both `x.name(...)` and `at::name(x, ...)`; the same with `at::name_out`; and the same with `x.name_` too.
#define SEEP_BOTH_FORMS(Result, name, ...) \
  SEEP_METHOD(Result, name, __VA_ARGS__) SEEP_FUNCTION(Result, name, const Tensor &self, ##__VA_ARGS__)
#define SEEP_WITH_OUT(name, ...) \
  SEEP_BOTH_FORMS(Tensor, name, ##__VA_ARGS__) \
  SEEP_FUNCTION(Tensor &, name##_out, Tensor &out, const Tensor &self, ##__VA_ARGS__)
#define SEEP_ALL_FORMS(name, ...) SEEP_WITH_OUT(name, ##__VA_ARGS__) SEEP_METHOD(Tensor &, name##_, __VA_ARGS__)
#define SEEP_FUNCTION_WITH_OUT(name, ...) \
  SEEP_FUNCTION(Tensor, name, __VA_ARGS__) SEEP_FUNCTION(Tensor &, name##_out, Tensor &out, __VA_ARGS__)
#define SEEP_BINARY(name, ...) \
  SEEP_ALL_FORMS(name, const Tensor &other, ##__VA_ARGS__) SEEP_ALL_FORMS(name, const Scalar &other, ##__VA_ARGS__)
#define SEEP_DTYPE std::optional<ScalarType> dtype = std::nullopt
#define SEEP_RANDOM std::optional<Generator> generator = std::nullopt
#define SEEP_FACTORS const Scalar &beta = 1, const Scalar &alpha = 1

// Element by element.
SEEP_ALL_FORMS(abs) SEEP_ALL_FORMS(neg) SEEP_ALL_FORMS(sign) SEEP_ALL_FORMS(reciprocal) SEEP_ALL_FORMS(square)
SEEP_ALL_FORMS(sqrt) SEEP_ALL_FORMS(rsqrt) SEEP_ALL_FORMS(exp) SEEP_ALL_FORMS(exp2) SEEP_ALL_FORMS(expm1)
SEEP_ALL_FORMS(log) SEEP_ALL_FORMS(log2) SEEP_ALL_FORMS(log10) SEEP_ALL_FORMS(log1p) SEEP_ALL_FORMS(erf)
SEEP_ALL_FORMS(sin) SEEP_ALL_FORMS(cos) SEEP_ALL_FORMS(tan) SEEP_ALL_FORMS(asin) SEEP_ALL_FORMS(acos)
SEEP_ALL_FORMS(atan) SEEP_ALL_FORMS(sinh) SEEP_ALL_FORMS(cosh) SEEP_ALL_FORMS(tanh) SEEP_ALL_FORMS(sigmoid)
SEEP_ALL_FORMS(floor) SEEP_ALL_FORMS(ceil) SEEP_ALL_FORMS(round) SEEP_ALL_FORMS(trunc) SEEP_ALL_FORMS(frac)
SEEP_ALL_FORMS(relu) SEEP_ALL_FORMS(logical_not) SEEP_ALL_FORMS(bitwise_not)
SEEP_BOTH_FORMS(Tensor, isnan) SEEP_BOTH_FORMS(Tensor, isinf) SEEP_BOTH_FORMS(Tensor, isfinite)
SEEP_BINARY(add, const Scalar &alpha = 1) SEEP_BINARY(sub, const Scalar &alpha = 1) SEEP_BINARY(mul) SEEP_BINARY(div)
SEEP_BINARY(div, std::optional<std::string_view> rounding_mode) SEEP_BINARY(floor_divide) SEEP_BINARY(remainder)
SEEP_BINARY(fmod) SEEP_BINARY(pow) SEEP_BINARY(clamp_min) SEEP_BINARY(clamp_max)
SEEP_BINARY(eq) SEEP_BINARY(ne) SEEP_BINARY(lt) SEEP_BINARY(le) SEEP_BINARY(gt) SEEP_BINARY(ge)
SEEP_BINARY(bitwise_and) SEEP_BINARY(bitwise_or) SEEP_BINARY(bitwise_xor)
SEEP_BINARY(bitwise_left_shift) SEEP_BINARY(bitwise_right_shift)
SEEP_ALL_FORMS(true_divide, const Tensor &other) SEEP_ALL_FORMS(atan2, const Tensor &other)
SEEP_ALL_FORMS(logical_and, const Tensor &other) SEEP_ALL_FORMS(logical_or, const Tensor &other)
SEEP_WITH_OUT(maximum, const Tensor &other) SEEP_WITH_OUT(minimum, const Tensor &other)
SEEP_WITH_OUT(max, const Tensor &other) SEEP_WITH_OUT(min, const Tensor &other)
SEEP_ALL_FORMS(clamp, const std::optional<Scalar> &min, const std::optional<Scalar> &max = std::nullopt)
SEEP_ALL_FORMS(lerp, const Tensor &end, const Scalar &weight)
SEEP_ALL_FORMS(addcmul, const Tensor &a, const Tensor &b, const Scalar &value = 1)
SEEP_ALL_FORMS(addcdiv, const Tensor &a, const Tensor &b, const Scalar &value = 1)
SEEP_ALL_FORMS(nan_to_num, std::optional<double> nan = std::nullopt, std::optional<double> posinf = std::nullopt,
               std::optional<double> neginf = std::nullopt)
SEEP_ALL_FORMS(masked_fill, const Tensor &mask, const Scalar &value)
SEEP_ALL_FORMS(masked_fill, const Tensor &mask, const Tensor &value)
SEEP_FUNCTION_WITH_OUT(silu, const Tensor &self)
SEEP_FUNCTION_WITH_OUT(gelu, const Tensor &self, std::string_view approximate = "none")
SEEP_FUNCTION_WITH_OUT(elu, const Tensor &self, const Scalar &alpha = 1, const Scalar &scale = 1,
                       const Scalar &input_scale = 1)
SEEP_FUNCTION_WITH_OUT(leaky_relu, const Tensor &self, const Scalar &negative_slope = 0.01)
SEEP_FUNCTION_WITH_OUT(softplus, const Tensor &self, const Scalar &beta = 1, const Scalar &threshold = 20)
SEEP_FUNCTION_WITH_OUT(where, const Tensor &condition, const Tensor &self, const Tensor &other)
SEEP_FUNCTION(Tensor, where, const Tensor &condition, const Tensor &self, const Scalar &other)
SEEP_FUNCTION(Tensor, where, const Tensor &condition, const Scalar &self, const Tensor &other)
SEEP_FUNCTION(Tensor, dropout, const Tensor &input, double p, bool train)

// Reductions, scans and orders.
SEEP_BOTH_FORMS(Tensor, sum, SEEP_DTYPE) SEEP_BOTH_FORMS(Tensor, mean, SEEP_DTYPE)
SEEP_BOTH_FORMS(Tensor, prod, SEEP_DTYPE) SEEP_BOTH_FORMS(Tensor, max) SEEP_BOTH_FORMS(Tensor, min)
SEEP_BOTH_FORMS(Tensor, all) SEEP_BOTH_FORMS(Tensor, any) SEEP_BOTH_FORMS(Tensor, norm, const Scalar &p = 2)
SEEP_WITH_OUT(sum, OptionalIntArrayRef dim, bool keepdim = false, SEEP_DTYPE)
SEEP_WITH_OUT(mean, OptionalIntArrayRef dim, bool keepdim = false, SEEP_DTYPE)
SEEP_WITH_OUT(prod, int64_t dim, bool keepdim = false, SEEP_DTYPE)
SEEP_WITH_OUT(var, OptionalIntArrayRef dim, bool unbiased, bool keepdim = false)
SEEP_WITH_OUT(norm, const std::optional<Scalar> &p, IntArrayRef dim, bool keepdim = false)
SEEP_WITH_OUT(all, int64_t dim, bool keepdim = false) SEEP_WITH_OUT(any, int64_t dim, bool keepdim = false)
SEEP_WITH_OUT(amax, IntArrayRef dim = {}, bool keepdim = false)
SEEP_WITH_OUT(amin, IntArrayRef dim = {}, bool keepdim = false)
SEEP_WITH_OUT(logsumexp, IntArrayRef dim, bool keepdim = false)
SEEP_WITH_OUT(argmax, std::optional<int64_t> dim = std::nullopt, bool keepdim = false)
SEEP_WITH_OUT(argmin, std::optional<int64_t> dim = std::nullopt, bool keepdim = false)
SEEP_ALL_FORMS(cumsum, int64_t dim, SEEP_DTYPE) SEEP_ALL_FORMS(cumprod, int64_t dim, SEEP_DTYPE)
SEEP_WITH_OUT(softmax, int64_t dim, SEEP_DTYPE) SEEP_WITH_OUT(log_softmax, int64_t dim, SEEP_DTYPE)
SEEP_BOTH_FORMS(TensorPair, max, int64_t dim, bool keepdim = false)
SEEP_BOTH_FORMS(TensorPair, min, int64_t dim, bool keepdim = false)
SEEP_BOTH_FORMS(TensorPair, cummax, int64_t dim)
SEEP_BOTH_FORMS(TensorPair, sort, int64_t dim = -1, bool descending = false)
SEEP_BOTH_FORMS(TensorPair, sort, std::optional<bool> stable, int64_t dim = -1, bool descending = false)
SEEP_BOTH_FORMS(TensorPair, topk, int64_t k, int64_t dim = -1, bool largest = true, bool sorted = true)
SEEP_BOTH_FORMS(Tensor, argsort, int64_t dim = -1, bool descending = false)
SEEP_BOTH_FORMS(Tensor, bincount, const std::optional<Tensor> &weights = {}, int64_t minlength = 0)
SEEP_BOTH_FORMS(bool, equal, const Tensor &other)
SEEP_BOTH_FORMS(bool, allclose, const Tensor &other, double rtol = 1e-05, double atol = 1e-08, bool equal_nan = false)
SEEP_FUNCTION(TensorPair, _unique, const Tensor &self, bool sorted = true, bool return_inverse = false)
SEEP_FUNCTION(TensorTriple, unique_consecutive, const Tensor &self, bool return_inverse = false,
              bool return_counts = false, std::optional<int64_t> dim = std::nullopt)

// Products and layers.
SEEP_WITH_OUT(mm, const Tensor &other) SEEP_WITH_OUT(bmm, const Tensor &other) SEEP_WITH_OUT(mv, const Tensor &other)
SEEP_WITH_OUT(matmul, const Tensor &other) SEEP_WITH_OUT(dot, const Tensor &other)
SEEP_WITH_OUT(cross, const Tensor &other, std::optional<int64_t> dim = std::nullopt)
SEEP_WITH_OUT(outer, const Tensor &other) SEEP_WITH_OUT(inverse)
SEEP_WITH_OUT(addmm, const Tensor &a, const Tensor &b, SEEP_FACTORS)
SEEP_WITH_OUT(addmv, const Tensor &a, const Tensor &b, SEEP_FACTORS)
SEEP_WITH_OUT(baddbmm, const Tensor &a, const Tensor &b, SEEP_FACTORS)
SEEP_FUNCTION_WITH_OUT(linear, const Tensor &input, const Tensor &weight, const std::optional<Tensor> &bias = {})
SEEP_FUNCTION(Tensor, einsum, std::string_view equation, TensorList tensors, OptionalIntArrayRef path = std::nullopt)
SEEP_FUNCTION(Tensor, layer_norm, const Tensor &input, IntArrayRef shape, const std::optional<Tensor> &weight = {},
              const std::optional<Tensor> &bias = {}, double eps = 1e-05, bool cudnn_enable = true)
SEEP_FUNCTION(Tensor, conv2d, const Tensor &input, const Tensor &weight, const std::optional<Tensor> &bias = {},
              IntArrayRef stride = 1, IntArrayRef padding = 0, IntArrayRef dilation = 1, int64_t groups = 1)

// Moving elements.
SEEP_WITH_OUT(gather, int64_t dim, const Tensor &index, bool sparse_grad = false)
SEEP_WITH_OUT(index_select, int64_t dim, const Tensor &index) SEEP_WITH_OUT(masked_select, const Tensor &mask)
SEEP_WITH_OUT(nonzero) SEEP_WITH_OUT(flip, IntArrayRef dims) SEEP_METHOD(Tensor, repeat, IntArrayRef repeats)
SEEP_WITH_OUT(roll, IntArrayRef shifts, IntArrayRef dims = {}) SEEP_WITH_OUT(diag, int64_t diagonal = 0)
SEEP_ALL_FORMS(tril, int64_t diagonal = 0) SEEP_ALL_FORMS(triu, int64_t diagonal = 0)
SEEP_ALL_FORMS(scatter, int64_t dim, const Tensor &index, const Tensor &source)
SEEP_ALL_FORMS(scatter, int64_t dim, const Tensor &index, const Scalar &value)
SEEP_ALL_FORMS(scatter_add, int64_t dim, const Tensor &index, const Tensor &source)
SEEP_ALL_FORMS(index_add, int64_t dim, const Tensor &index, const Tensor &source, const Scalar &alpha = 1)
SEEP_ALL_FORMS(index_copy, int64_t dim, const Tensor &index, const Tensor &source)
SEEP_ALL_FORMS(index_fill, int64_t dim, const Tensor &index, const Scalar &value)
SEEP_ALL_FORMS(masked_scatter, const Tensor &mask, const Tensor &source)
SEEP_BOTH_FORMS(Tensor, repeat_interleave, int64_t repeats, std::optional<int64_t> dim = std::nullopt,
                std::optional<int64_t> output_size = std::nullopt)
SEEP_BOTH_FORMS(Tensor, repeat_interleave, const Tensor &repeats, std::optional<int64_t> dim = std::nullopt,
                std::optional<int64_t> output_size = std::nullopt)
SEEP_FUNCTION_WITH_OUT(cat, const ITensorListRef &tensors, int64_t dim = 0)
SEEP_FUNCTION_WITH_OUT(stack, TensorList tensors, int64_t dim = 0)
SEEP_FUNCTION(Tensor, constant_pad_nd, const Tensor &self, IntArrayRef pad, const Scalar &value = 0)
SEEP_FUNCTION(Tensor, pad, const Tensor &self, IntArrayRef pad, std::string_view mode = "constant",
              std::optional<double> value = std::nullopt)
SEEP_METHOD(Tensor, pin_memory, std::optional<Device> device = std::nullopt)

// Random numbers.
SEEP_METHOD(Tensor &, uniform_, double from = 0, double to = 1, SEEP_RANDOM)
SEEP_METHOD(Tensor &, normal_, double mean = 0, double std = 1, SEEP_RANDOM)
SEEP_METHOD(Tensor &, bernoulli_, double p = 0.5, SEEP_RANDOM)
SEEP_METHOD(Tensor &, exponential_, double rate = 1, SEEP_RANDOM)
SEEP_METHOD(Tensor &, random_, SEEP_RANDOM) SEEP_METHOD(Tensor &, random_, int64_t to, SEEP_RANDOM)
SEEP_METHOD(Tensor &, random_, int64_t from, std::optional<int64_t> to, SEEP_RANDOM)
SEEP_BOTH_FORMS(Tensor, bernoulli, SEEP_RANDOM)
SEEP_WITH_OUT(multinomial, int64_t samples, bool replacement = false, SEEP_RANDOM)

// Views whose place in the tensor is not followed, and questions.
SEEP_METHOD(Tensor, expand, IntArrayRef size, bool implicit = false) SEEP_METHOD(Tensor, expand_as, const Tensor &other)
SEEP_METHOD(Tensor, unfold, int64_t dim, int64_t size, int64_t step)
SEEP_BOTH_FORMS(Tensor, broadcast_to, IntArrayRef size)
SEEP_BOTH_FORMS(Tensor, unflatten, int64_t dim, IntArrayRef sizes)
SEEP_BOTH_FORMS(Tensor, movedim, int64_t source, int64_t destination)
SEEP_BOTH_FORMS(Tensor, diagonal, int64_t offset = 0, int64_t dim1 = 0, int64_t dim2 = 1)
SEEP_BOTH_FORMS(std::vector<Tensor>, split, int64_t size, int64_t dim = 0)
SEEP_BOTH_FORMS(std::vector<Tensor>, split_with_sizes, IntArrayRef sizes, int64_t dim = 0)
SEEP_BOTH_FORMS(std::vector<Tensor>, unbind, int64_t dim = 0)
SEEP_FUNCTION(Tensor, view_as_real, const Tensor &self) SEEP_FUNCTION(Tensor, view_as_complex, const Tensor &self)
SEEP_METHOD(bool, is_pinned, std::optional<Device> device = std::nullopt)

#undef SEEP_METHOD
#undef SEEP_FUNCTION
// clang-format on
