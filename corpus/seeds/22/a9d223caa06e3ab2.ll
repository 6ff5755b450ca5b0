; minimized, reaches 3309dd98 3309dda2 3309ddd9
define target("riscv.vector.tuple", <vscale x 32 x i8>, 2) @f2(target("riscv.vector.tuple", <vscale x 32 x i8>, 2) %0, i1 %named) {
-1:
  ret target("riscv.vector.tuple", <vscale x 32 x i8>, 2) %0
}
define inreg target("spirv.Type", 1, 4, 32) @f3(i32 %arg4) unnamed_addr noimplicitfloat gc "coreclr" personality ptr @__gxx_personality_v0 !type !1 !section_prefix !2 {
entry:
  call void undef() [ "kcfi"(i32 2) ], !prof !3
  %v7 = call <4 x i64> @llvm.x86.avx512.mask.pmull.q.256(<4 x i64> zeroinitializer, <4 x i64> undef, <4 x i64> zeroinitializer, i8 1)
  br label %live8
dead9:
  %first10 = add i16 %second11, %second11
  %second11 = xor i16 %first10, 2
  br label %live8
live8:
  %v12 = call i64 @llvm.dot.i8x16.i7x16.avx512.mask.vcvtzx(ptr null)
  ret target("spirv.Type", 1, 4, 32) undef
}
define void @f13(ptr captures(address, provenance) %arg14) {
entry:
  %v15 = insertelement <3 x float> zeroinitializer, float 1000.0, i8 3
  call void asm alignstack "", ""()
  br label %b16
b16:
  call void asm sideeffect alignstack "mov $0, $1", ""()
  switch i64 2, label %b17 [
    i64 1
    i64 -1, label %b18
  ], !prof !3
b17:
  %v24 = call i16 @llvm.nvvm.suld.2d.i16.trap(i64 0, i32 -1, i32 3)
  br label %b18
b18:
  %p25 = phi <3 x float> [ %v15, %b16 ], [ %v15, %b17 ]
  %v26 = call float @external27(float 1000.0), !fpmath !4
  switch i32 0, label %b19 [
    i32 1, label %b20
    i32 -1, label %b21
  ], !prof !5
b19:
  %v30 = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p1(ptr addrspace(1) null, i32 2, metadata !{!"agent"})
  br i1 true, label %b19, label %b19, !prof !6
b20:
  %v32 = call i32 (ptr, ...) @external33(ptr null, i32 1)
  br label %b21, !llvm.loop !7
b21:
  %p35 = phi ptr [ %arg14, %b18 ], [ %arg14, %b20 ]
  %p36 = phi float [ %v26, %b18 ], [ %v26, %b20 ]
  %v37 = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(ptr %arg14, i32 0, metadata !{!"agent"})
  br label %b22, !llvm.loop !8
b22:
  %p39 = phi i32 [ %v37, %b21 ]
  callbr void @llvm.amdgcn.kill(i1 false) to label %on40 [label %killed41]
killed41:
  unreachable
on40:
  ret void
}
!0 = !{i32 8, !"least%n0", i32 2}
declare i32 @__gxx_personality_v0(...)
!1 = !{i64 0, !"id"}
!2 = !{!"function_section_prefix", !"hot"}
declare <4 x i64> @llvm.x86.avx512.mask.pmull.q.256(<4 x i64>, <4 x i64>, <4 x i64>, i8)
declare i64 @llvm.dot.i8x16.i7x16.avx512.mask.vcvtzx(ptr)
!3 = !{!"branch_weights", !"expected", i32 5, i32 7, i32 9}
declare i16 @llvm.nvvm.suld.2d.i16.trap(i64, i32, i32)
declare float @external27(float)
!4 = !{float 2.5}
!5 = !{!"branch_weights", i32 6, i32 2, i32 1}
declare i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p1(ptr addrspace(1), i32, metadata)
!6 = !{!"branch_weights", !"expected", i32 1, i32 4}
declare i32 @external33(ptr, ...)
!7 = distinct !{!7, !{!"llvm.loop.unroll.count", i32 4}}
declare i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(ptr, i32, metadata)
!8 = distinct !{!8}
declare void @llvm.amdgcn.kill(i1)
!llvm.module.flags = !{!0}
