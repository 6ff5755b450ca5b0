define void @f(ptr %p) {
  call void %p(metadata !"text") ; error: call.intrinsic-types, fix: metadata !"text" =>
  call void %p(token none) ; error: call.intrinsic-types, fix: token none =>
  call token %p() ; error: call.intrinsic-types, fix: token => i32
  call x86_amx %p() ; error: call.intrinsic-types, fix: x86_amx => i32
  ret void
}
