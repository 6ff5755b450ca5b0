define void @f(ptr %p) {
  call void %p() align 4 ; error: attribute.position, mend: align 4 =>
  ret void
}
