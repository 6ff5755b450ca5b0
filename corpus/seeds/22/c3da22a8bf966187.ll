; minimized, reaches 2f7b598e 2f7b6da1 2f7b6dc5 2f7b6dca 2f7ba921 2f7ba9ea 2f7ce320 2f7ce33c 2f7ce859 2f7cec0c
target datalayout = "e-p:32:64:64:16"
@g0 = local_unnamed_addr constant ptr null
define void @f1(<16 x i8> %arg2, <16 x i8> %arg3, <4 x i32> %arg4) {
  %v5 = tail call <4 x i32> @llvm.wasm.dot.i8x16.i7x16.add.signed(<16 x i8> %arg2, <16 x i8> splat (i8 0), <4 x i32> %arg4)
  ret void
}
define void @f6(i32 %arg7, i32 %arg8, i32 %arg9) {
  %v10 = call i32 @llvm.nvvm.fma.rn.ftz.sat.bf16x2(i32 %arg9, i32 %arg9, i32 %arg9)
  ret void
}
define inreg i64 @f11(i32 %arg12, i32 %arg13, float %arg14) gc "coreclr" personality ptr @__gxx_personality_v0 {
entry:
  %v15 = shufflevector <2 x ptr> splat (ptr poison), <2 x ptr> splat (ptr @g0), <3 x i32> <i32 0, i32 undef, i32 1>
  %setup16 = call token @llvm.call.preallocated.setup(i32 0)
  call void @llvm.call.preallocated.teardown(token %setup16)
  %v17 = call <4 x i32> @llvm.matrix.multiply.v4i32.v6i32.v6i32(<6 x i32> splat (i32 0), <6 x i32> splat (i32 29), i32 2, i32 3, i32 2)
  %v18 = call i64 @llvm.experimental.gc.get.pointer.offset.p0(ptr @g0)
  ret i64 %v18
}
declare <4 x i32> @llvm.wasm.dot.i8x16.i7x16.add.signed(<16 x i8>, <16 x i8>, <4 x i32>)
declare i32 @llvm.nvvm.fma.rn.ftz.sat.bf16x2(i32, i32, i32)
declare i32 @__gxx_personality_v0(...)
declare token @llvm.call.preallocated.setup(i32)
declare void @llvm.call.preallocated.teardown(token)
declare <4 x i32> @llvm.matrix.multiply.v4i32.v6i32.v6i32(<6 x i32>, <6 x i32>, i32, i32, i32)
declare i64 @llvm.experimental.gc.get.pointer.offset.p0(ptr)
