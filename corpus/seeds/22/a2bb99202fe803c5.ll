; reaches 602de4ac 602de4b3 602e1ce5 602e1d27 61642e33
@g0 = internal local_unnamed_addr addrspace(0) global i64 3, !type !1, !type !2
define linkonce_odr protected inreg target("aarch64.svcount") @f3([1 x <3 x i24>] inreg %arg4) unnamed_addr #5 {
entry:
  %v6 = load ptr, ptr @g0, !nonnull !7
  call void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr %v6, i32 82, i32 0, metadata !{!""})
  %slot8 = alloca { x86_fp80 }
  call void @llvm.lifetime.start.p0(ptr %slot8)
  call void @llvm.lifetime.end.p0(ptr poison)
  br label %b9
b9:
  %v14 = cmpxchg ptr %v6, i64 3, i64 2147483647 syncscope("singlethread") seq_cst seq_cst, align 3
  switch i32 97, label %b10 [ i32 1, label %b11 i32 2, label %b12 ]
b10:
  %v15 = call <6 x double> @llvm.matrix.transpose.v6f64(<6 x double> zeroinitializer, i32 2, i32 3)
  ret target("aarch64.svcount") undef
b11:
  %p16 = phi { i8, i32 } [ zeroinitializer, %b9 ]
  %p17 = phi { i64, i1 } [ { i64 2, i1 true }, %b9 ]
  %marker18 = call ptr @llvm.invariant.start.p0(i64 -1, ptr @g0)
  br label %b12, !llvm.loop !19
b12:
  %v20 = fpext <2 x bfloat> zeroinitializer to <2 x x86_fp80>
  br label %b13
b13:
  %p21 = phi i32 [ 2, %b12 ]
  %v22 = uitofp <3 x i64> undef to <3 x float>
  ret target("aarch64.svcount") poison
}
!1 = !{i64 0, !"id"}
!2 = !{i64 0, !"id"}
attributes #5 = { nounwind "amdgpu-unsafe-fp-atomics"="true" }
!7 = !{}
declare void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr, i32, i32, metadata)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
declare <6 x double> @llvm.matrix.transpose.v6f64(<6 x double>, i32, i32)
declare ptr @llvm.invariant.start.p0(i64, ptr)
!19 = distinct !{!19, !{!"llvm.loop.mustprogress"}}
