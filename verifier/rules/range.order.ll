define void @f(ptr %p) {
  load i8, ptr %p, !range !{i8 0, i8 4, i8 2, i8 8} ; error: range.order, fix: i8 2 => i8 6
  load i8, ptr %p, !range !{i8 0, i8 4, i8 4, i8 8} ; error: range.order, fix: 4, i8 8 => 6, i8 8
  load i8, ptr %p, !range !{i8 6, i8 8, i8 0, i8 4} ; error: range.order, fix: i8 0, i8 4 => i8 10, i8 14
  ret void
}
