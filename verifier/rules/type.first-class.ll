%handle = type opaque
define void @f(ptr %p) {
  call %handle %p() ; error: type.first-class, mend: %handle => ptr
  freeze metadata poison ; error: type.first-class, mend: metadata => i32
  ret void
}
