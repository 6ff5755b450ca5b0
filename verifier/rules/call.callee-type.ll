declare void @sink(i8)

define void @f() {
  call void @sink(float 1.0) ; error: call.callee-type, fix: float 1.0 => i8 1
  ret void
}
