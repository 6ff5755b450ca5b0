define void @f(ptr %p) {
  fence acquire, !alloc_token !{!"int", i1 false} ; error: metadata.alloc-token, fix: fence acquire => call ptr %p()
  call ptr %p(), !alloc_token !{!"int"} ; error: metadata.alloc-token, fix: "int" => "int", i1 false
  call ptr %p(), !alloc_token !{i32 0, i1 false} ; error: metadata.alloc-token, fix: i32 0 => !"int"
  call ptr %p(), !alloc_token !{!"int", !"no"} ; error: metadata.alloc-token, fix: !"no" => i1 false
  ret void
}
