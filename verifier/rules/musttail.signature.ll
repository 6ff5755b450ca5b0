define void @f(ptr %p) {
  musttail call void %p() ; error: musttail.signature, fix: () => (ptr %p)
  ret void
other_type:
  musttail call void %p(i32 0) ; error: musttail.signature, fix: i32 0 => ptr %p
  ret void
other_result:
  musttail call i32 %p(ptr %p) ; error: musttail.signature, fix: i32 => void
  ret void
variadic:
  musttail call void (ptr, ...) %p(ptr %p) ; error: musttail.signature, fix: , ... =>
  ret void
}
