define void @f(ptr %p) {
  load i8, ptr %p, !llvm.access.group !{!"group"} ; error: metadata.access-group, fix: "group" => 0
  load i8, ptr %p, !llvm.access.group !{!{}} ; error: metadata.access-group, fix: {!{}} => {!0}
  ret void
}
!0 = distinct !{}
