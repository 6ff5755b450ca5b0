; reaches b9b44def
define amdgpu_cs_chain void @f0(i32 inreg %scalar, i32 %vector) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %scalar, i32 8)
  ret void
}
define void @f1(<2 x i32> range(i32 -1, 0) %arg2, { i32, i32, i16 } %arg3) unnamed_addr personality ptr @__CxxFrameHandler3 {
entry:
  br label %b4
b4:
  call void (...) @llvm.icall.branch.funnel()
  switch i32 -1, label %b5 [ i32 1, label %b7 i32 2, label %b6 ]
b5:
  %guard11 = alloca ptr
  call void @llvm.stackprotector(ptr ptrauth (ptr zeroinitializer, i32 1, i64 1, ptr null, ptr @g12), ptr %guard11)
  indirectbr ptr null, [label %b6 label %b10], !prof !13
b6:
  %v14 = notail call i32 @external15(ptr undef, <4 x ptr> insertelement (<4 x ptr> undef, ptr null, i32 0), target("spirv.Type", 1, 0, 0) "key" poison)
  br label %b9, !llvm.loop !16
b7:
  %p17 = phi <2 x i32> [ %arg2, %b4 ], [ %p17, %b8 ]
  %v18 = call swiftcc <vscale x 4 x i64> null(i32 "key"="value" 49, i1 zeroinitializer)
  switch i32 -1, label %b8 [ i32 1, label %b10 i32 -1, label %b10 ], !prof !19
b8:
  %v20 = alloca i32, i32 2, align 4
  br label %b7
b9:
  %p21 = phi <4 x i7> [ undef, %b6 ]
  %v22 = load ptr, ptr poison, !align !23
  unreachable
b10:
  %v24 = call <4 x i32> @llvm.x86.avx512.mask.cvttps2dq.128(<4 x float> <float undef, float 1.0, float 0x7FF8000000000000, float 0.0>, <4 x i32> undef, i8 1)
  invoke void @external27() to label %next25 unwind label %pad26
pad26:
  %switch28 = catchswitch within none [label %handler29] unwind to caller
handler29:
  %catch30 = catchpad within %switch28 [<2 x i32> %arg2, { i32, i32, i16 } %arg3]
  %v31 = call ptr @llvm.eh.exceptionpointer.p0(token %catch30)
  %v32 = load target("spirv.SignedImage", i8), ptr null
  unreachable
next25:
  ret void
}
declare void @llvm.amdgcn.init.exec.from.input(i32, i32)
declare i32 @__CxxFrameHandler3(...)
declare void @llvm.icall.branch.funnel(...)
declare void @llvm.stackprotector(ptr, ptr)
@g12 = global i8 zeroinitializer
!13 = !{!"branch_weights", !"expected", i32 8, i32 3}
declare i32 @external15(ptr, <4 x ptr>, target("spirv.Type", 1, 0, 0))
!16 = distinct !{!16, !{!"llvm.loop.mustprogress"}}
!19 = !{!"branch_weights", i32 6, i32 9, i32 8}
!23 = !{i64 8}
declare <4 x i32> @llvm.x86.avx512.mask.cvttps2dq.128(<4 x float>, <4 x i32>, i8)
declare void @external27()
declare ptr @llvm.eh.exceptionpointer.p0(token)
