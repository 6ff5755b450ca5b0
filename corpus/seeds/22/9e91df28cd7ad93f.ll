; reaches b9b2d685
%struct15 = type {}
@g0 = local_unnamed_addr global ptr zeroinitializer
define void @f1(ptr "key" %arg2, i32 noundef %arg3, double %arg4) unnamed_addr gc "shadow-stack" {
entry:
  br label %b5
b5:
  %v12 = addrspacecast ptr addrspace(1) zeroinitializer to ptr addrspace(4)
  switch i32 %arg3, label %b6 [
    i32 7, label %b11
  ], !prof !0
b6:
  %p14 = phi i32 [ %arg3, %b5 ]
  call void asm sideeffect alignstack "mov $0, $1", "*m"(ptr elementtype(%struct15) %arg2)
  br label %b7
b7:
  %v16 = ashr exact i8 17, 1
  br label %b8
b8:
  %v17 = va_arg ptr %arg2, i32
  switch i64 3, label %b9 [
    i64 1, label %b10
    i64 -1, label %b7
  ], !prof !1
b9:
  %p19 = phi i1 [ undef, %b8 ], [ false, %b9 ]
  %p20 = phi i32 [ %arg3, %b8 ], [ %arg3, %b9 ]
  %v21 = cmpxchg ptr %arg2, i16 1, i16 undef syncscope("singlethread") seq_cst monotonic
  indirectbr ptr %arg2, [label %b9]
b10:
  %p22 = phi ptr [ %arg2, %b8 ]
  %v23 = or disjoint i32 %arg3, %v17
  br label %b11
b11:
  call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %arg2, i64 undef), "align"(ptr undef, i64 3, i32 %arg3) ]
  call void @llvm.gcwrite(ptr @g0, ptr %arg2, ptr %arg2)
  ret void
}
define range private (i32 1, 0) i32 @f24(target("aarch64.svcount") %arg25, target("custom", i8, 2) noundef %arg26, target("custom", i8, 2) %arg27) local_unnamed_addr minsize optsize personality ptr @__CxxFrameHandler3 {
entry:
  %v28 = tail call i32 @f24(target("aarch64.svcount") %arg25, target("custom", i8, 2) %arg26, target("custom", i8, 2) %arg27)
  invoke void @external31() to label %next29 unwind label %pad30
pad30:
  %cleanup32 = cleanuppad within none [i32 %v28, i32 %v28]
  call void @external33() [ "funclet"(token %cleanup32) ]
  unreachable
next29:
  ret i32 %v28
}
!0 = !{i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, i32 6, !"branch_weights", !"expected", i32 3, i32 6}
!1 = !{!"branch_weights", i32 5, i32 9, i32 6}
declare void @llvm.assume(i1)
declare void @llvm.gcwrite(ptr, ptr, ptr)
declare i32 @__CxxFrameHandler3(...)
declare void @external31()
declare void @external33()
