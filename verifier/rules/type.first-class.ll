%handle = type opaque
define void @f(ptr %p) {
  call %handle %p() ; error: type.first-class, fix: %handle => ptr
  freeze metadata poison ; error: type.first-class, fix: metadata => i32
  ret void
}
