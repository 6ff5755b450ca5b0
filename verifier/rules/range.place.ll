define void @f(ptr %p, i32 %i) {
  add i32 %i, 1, !range !{i32 0, i32 2} ; error: range.place, fix: add i32 %i, 1 => load i32, ptr %p
  fence acquire, !noalias.addrspace !{i32 5, i32 6} ; error: range.place, fix: fence acquire => load i8, ptr %p
  ret void
}
