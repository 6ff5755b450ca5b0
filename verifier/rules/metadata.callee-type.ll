define void @f(ptr %p) {
  fence acquire, !callee_type !{} ; error: metadata.callee-type, fix: fence acquire => call void %p()
  call void %p(), !callee_type !{!"F.generalized"} ; error: metadata.callee-type, fix: !"F.generalized" => !{i64 0, !"F.generalized"}
  call void %p(), !callee_type !{!{i64 0}} ; error: metadata.callee-type, fix: i64 0 => i64 0, !"F.generalized"
  call void %p(), !callee_type !{!{i64 8, !"F.generalized"}} ; error: metadata.callee-type, fix: 8 => 0
  call void %p(), !callee_type !{!{i64 0, !"F"}} ; error: metadata.callee-type, fix: "F" => "F.generalized"
  ret void
}
