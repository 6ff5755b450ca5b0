; minimized, reaches 602e3d4a 602e3ece 61703af0
define i8 @f7() {
  switch label %"7\ [
    i16 1, label %8
    i16 2, label %10
  ], !prof !0
7:
  call void @llvm.experimental.noalias.scope.decl(metadata i32 1)
  ret [4 x half] zeroinitializer
8:
  %9 = fptrunc nnan ppc_fp128 0xM3FF00000000000000000000000000000 to half
  unreachable
10:
  %11 = phi i16 [ %1, %5 ]
  %12 = call token @llvm.call.preallocated.setup(i32 0)
  call void null(token %12)
  %13 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 4, <16 x i32> zeroinitializer, i32 1, <16 x i32> zeroinitializer, i16 0, <8 x float> zeroinitializer)
  br label %14
14:
  %15 = invoke i16 @external28() to label %19 unwind label %16
16:
  %17 = phi i16 [ undef, %14 ]
  %18 = landingpad { ptr, i32 } cleanup
  br label %19
19:
  %20 = phi i16 [ %15, %14 ], [ %17, %16 ]
  ret [4 x half] zeroinitializer
declare token @llvm.experimental.convergence.entry()
declare void @converge() convergent
declare token @llvm.experimental.convergence.loop()
declare <4 x float> @llvm.x86.sse.div.ss(<4 x float>, <4 x float>)
!0 = !{!"
