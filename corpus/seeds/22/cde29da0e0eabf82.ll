; minimized, reaches 330a3aca
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @external7, ptr null }]
define linkonce_odr dso_local i1 @f2(i8 %0, <4 x i32> %1, i32 %2) minsize optsize gc "statepoint-example" personality ptr @__gxx_personality_v0 {
  %4 = call float @external7(float 0x7FF0000000000000) "vector-function-abi-variant"="_ZGV_LLVM_N2v_f(vector_f)"
  %5 = cmpxchg weak volatile ptr null 1, i8 %0, i8 %0 monotonic seq_cst
  %6 = call ptr @llvm.experimental.gc.get.pointer.base.p0.p0(ptr null)
  ret i1 true
}
declare void @external1()
declare i32 @__gxx_personality_v0(...)
declare float @external7(float)
declare ptr @llvm.experimental.gc.get.pointer.base.p0.p0(ptr)
