define void @f(ptr %p) {
  load i8, ptr %p, !range !{} ; error: range.bounds, fix: {} => {i8 0, i8 2}
  load i8, ptr %p, !range !{i8 0} ; error: range.bounds, fix: i8 0 => i8 0, i8 2
  load i8, ptr %p, !range !{!"0", i8 2} ; error: range.bounds, fix: !"0" => i8 0
  load i8, ptr %p, !range !{i8 0, !"2"} ; error: range.bounds, fix: !"2" => i8 2
  load i8, ptr %p, !range !{i8 0, i16 2} ; error: range.bounds, fix: i16 => i8
  load i8, ptr %p, !range !{i16 0, i16 2} ; error: range.bounds, fix: load i8 => load i16
  load i8, ptr %p, !noalias.addrspace !{i8 5, i8 6} ; error: range.bounds, fix: i8 5, i8 6 => i32 5, i32 6
  ret void
}
