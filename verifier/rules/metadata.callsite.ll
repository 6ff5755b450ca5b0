define void @f(ptr %p) {
  fence acquire, !callsite !{i64 1} ; error: metadata.callsite, fix: fence acquire => call void %p()
  call void %p(), !callsite !{} ; error: metadata.callsite, fix: {} => {i64 1}
  call void %p(), !callsite !{!"main"} ; error: metadata.callsite, fix: !"main" => i64 1
  ret void
}
