define void @f(ptr %p) {
  load i8, ptr %p, !range !{i8 0, i8 0} ; error: range.empty, fix: 0} => 1}
  load i8, ptr %p, !range !{i8 5, i8 5} ; error: range.empty, fix: 5} => 6}
  ret void
}
