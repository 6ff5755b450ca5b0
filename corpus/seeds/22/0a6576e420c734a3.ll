; reaches b9b434b8 b9b434bf b9b434d2
target triple = "amdgcn-amd-amdhsa"
%struct14 = type { float, ptr }
define private "key"="value" target("custom", i8, 2) @f0(double %arg1) unnamed_addr #2 partition "part" {
entry:
  br label %b3
b3:
  call void asm sideeffect inteldialect "", "*m"(ptr elementtype(i64) inttoptr (i64 2 to ptr))
  switch i64 0, label %b4 [ i64 1, label %b5 i64 -1, label %b4 ], !prof !7
b4:
  %p8 = phi double [ %arg1, %b3 ], [ %arg1, %b3 ]
  %v9 = atomicrmw add ptr null, i32 1 seq_cst, !alias.scope !12
  unreachable
b5:
  %p13 = phi double [ %arg1, %b3 ]
  %v15 = getelementptr inbounds %struct14, ptr null
  switch i16 -1, label %b6 []
b6:
  call void @llvm.init.trampoline(ptr %v15, ptr @external16, ptr %v15)
  %v17 = load ptr, ptr %v15, !mmra !19
  call void null(), !memprof !23, !callsite !24
  %v25 = load i8, ptr %v17, !range !26
  #dbg_declare_value void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %v15, i64 8), "align"(ptr %v17, i64 0, i32 ptrtoint (ptr @g27 to i32)) ]
  ret target("custom", i8, 2) poison
}
attributes #2 = { nounwind memory(none) }
!7 = !{!"branch_weights", !"expected", i32 6, i32 6, i32 1}
!10 = !{!"domain"}
!11 = distinct !{!11, !10, !"name"}
!12 = !{!11}
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external16(ptr)
!18 = !{!"a", !"b"}
!19 = !{!18}
!20 = !{i64 9}
!21 = !{i64 1, i64 2}
!22 = !{!20, !"cold", !21}
!23 = !{!22}
!24 = !{i64 2, i64 1}
!26 = !{i8 -5, i8 8}
declare void @llvm.assume(i1)
@g27 = external global i32
