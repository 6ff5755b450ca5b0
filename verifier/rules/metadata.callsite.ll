define void @f(ptr %p) {
  fence acquire, !callsite !{i64 1} ; error: metadata.callsite, mend: fence acquire => call void %p()
  call void %p(), !callsite !{} ; error: metadata.callsite, mend: {} => {i64 1}
  call void %p(), !callsite !{!"main"} ; error: metadata.callsite, mend: !"main" => i64 1
  ret void
}
