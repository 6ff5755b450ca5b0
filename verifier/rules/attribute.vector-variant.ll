declare float @sinf(float) "vector-function-abi-variant"="_ZGV_LLVM_N4vv_sinf(sinf4)" ; error: attribute.vector-variant, fix: vv => v
