; reaches b6273cc1 b6273e4e b6274220 b6274244 b627425e b6274268 b6274286 b62744b8 b62744c1 b62744d7 b62745c4 b6274a58 b6274a5b b6274a62 b6274a66 b6274a87 b641b7af b641f053 b641f072 b641f092 b641f0ad b641f0ce b641f0e2 b641f108 b641f122 b9b2a8ac b9b4aacc
define void @f0(float %arg1, double %arg2) strictfp {
  %v3 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %arg2, metadata !"round.downward", metadata !"fpexcept.strict") strictfp
  ret void
}
define void @f4() {
  ret void
}
@alias5 = alias void (), ptr @f4
define void @f6(<2 x i32> %arg7, <2 x i32> %arg8) {
  %v9 = call <2 x i32> @llvm.arm.neon.vqaddu.v2i32(<2 x i32> %arg7, <2 x i32> zeroinitializer)
  %v10 = call <2 x i32> @llvm.arm.neon.vqaddu.v2i32(<2 x i32> splat (i32 xor (i32 ptrtoint (ptr @g11 to i32), i32 1)), <2 x i32> %arg8)
  ret void
}
define noundef ptr @f12(<4 x ptr> inreg %arg13, i32 %arg14) local_unnamed_addr gc "erlang" !prof !0 {
entry:
  %v16 = atomicrmw or ptr ptrauth (ptr null, i32 3), i64 1 monotonic
  %root17 = alloca ptr
  call void @llvm.gcroot(ptr %root17, ptr null)
  call void @llvm.gcwrite(ptr null, ptr %root17, ptr null)
  ret ptr null
}
declare float @llvm.experimental.constrained.fptrunc.f32.f64(double, metadata, metadata)
declare <2 x i32> @llvm.arm.neon.vqaddu.v2i32(<2 x i32>, <2 x i32>)
@g11 = global i32 0
!0 = !{!"synthetic_function_entry_count", i64 100}
declare void @llvm.gcroot(ptr, ptr)
declare void @llvm.gcwrite(ptr, ptr, ptr)
