; reaches 5e097329
target triple = "amdgcn-amd-amdhsa"
define void @f1(<2 x i64> %arg2, i128 %arg3) {
  %v4 = call <2 x i64> @llvm.x86.sse2.psll.dq(<2 x i64> <i64 bitcast (i64 90 to i64), i64 undef>, i128 252)
  ret void
}
define float @f5(float %0) {
.c:
  ret float %0
}
define target("custom", i8, 2) @f6(<8 x double> %arg7, <4 x i128> %arg8) local_unnamed_addr vscale_range(1, 0) {
entry:
  %v9 = icmp ult <4 x i128> %arg8, %arg8
  store atomic ptr null, ptr null unordered, align 4
  %v10 = fneg nnan <vscale x 1 x double> splat (double 2.0)
  %v11 = add nuw nsw <4 x i1> <i1 false, i1 undef, i1 false, i1 undef>, %v9, !nosanitize !1
  br label %b13
b13:
  %v17 = extractvalue { i8, [2 x i128] } { i8 1, [2 x i128] zeroinitializer }, 1, 0
  switch i64 1, label %b14 [
    i64 1, label %b16
    i64 -1, label %b16
  ], !prof !2
b14:
  %v19 = call ptr @llvm.preserve.array.access.index.p0.p0(ptr elementtype(i8) null, i128 nofpclass(ninf) 1, i128 1)
  switch i128 %v17, label %b15 [
    i128 7, label %b15
  ]
b15:
  %p20 = phi i128 [ %v17, %b14 ], [ %v17, %b14 ], [ %v17, %b15 ]
  %v21 = icmp uge ptr %v19, %v19
  br label %b15
b16:
  %v22 = atomicrmw xchg ptr null, ptr poison syncscope("a rather long scope name") release
  ret target("custom", i8, 2) undef
}
define zeroext i1 @f23(ptr readonly %arg24, target("custom", i8, 2) %arg25) coro_elide_safe !prof !{!"unknown", !"pass"} {
entry:
  %v26 = call ptr @llvm.preserve.struct.access.index.p0.p0(ptr elementtype(i8) %arg24, i128 1, i128 1)
  br label %b27
b27:
  %v32 = notail call i128 @external33(<4 x ptr> inreg zeroinitializer, i128 1, ptr noundef %v26)
  switch i8 1, label %b28 [
    i8 1, label %b29
    i8 2, label %b30
  ], !prof !3
b28:
  call void @external35(ptr readonly null, ptr readnone %arg24, ptr %arg24)
  unreachable
b29:
  %0 = select i1 false, <vscale x 4 x i128> splat (i128 1), <vscale x 4 x i128> zeroinitializer
  %p36 = phi ptr [ %arg24, %b27 ]
  %v37 = fsub float 0x7FF4000000000000, 0x7FF4000000000000
  indirectbr ptr %v26, [label %b31]
b30:
  %p38 = phi float [ undef, %b27 ]
  %v39 = sub nuw nsw i128 %v32, %v32, !custom !4
  ret i1 true
b31:
  %v41 = extractvalue { i8, [2 x i128] } { i8 21, [2 x i128] undef }, 1, 1, !unpredictable !5
  %v43 = insertelement <2 x i128> <i128 poison, i128 3>, i128 %v41, i8 extractelement (<2 x i8> <i8 ptrtoint (ptr @g44 to i8), i8 1>, i128 0), !annotation !6
  %v46 = select i1 false, <vscale x 4 x i128> splat (i128 1), <vscale x 4 x i128> zeroinitializer
  ret i1 true
}
!0 = !{i128 1, !"wchar_size", i128 4}
declare <2 x i64> @llvm.x86.sse2.psll.dq(<2 x i64>, i128)
!1 = !{}
!2 = !{!"branch_weights", !"expected", i128 7, i128 2, i128 5}
declare ptr @llvm.preserve.array.access.index.p0.p0(ptr, i128, i128)
declare ptr @llvm.preserve.struct.access.index.p0.p0(ptr, i128, i128)
declare i128 @external33(<4 x ptr>, i128, ptr)
!3 = !{!"branch_weights", i128 3, i128 8, i128 9}
declare void @external35(ptr, ptr, ptr)
!4 = !{}
!5 = !{}
@g44 = external global i128
!llvm.module.flags = !{!0}
!6 = !{!"note", !"note"}
