define void @f(ptr %p) {
  call void %p() align 4 ; error: attribute.position, fix: align 4 =>
  ret void
}
