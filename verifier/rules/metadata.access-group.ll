define void @f(ptr %p) {
  load i8, ptr %p, !llvm.access.group !{!"group"} ; error: metadata.access-group, mend: "group" => 0
  load i8, ptr %p, !llvm.access.group !{!{}} ; error: metadata.access-group, mend: {!{}} => {!0}
  ret void
}
!0 = distinct !{}
