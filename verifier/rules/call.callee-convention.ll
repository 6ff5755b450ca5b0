declare fastcc void @g()

define void @f() {
  call void @g() ; error: call.callee-convention, fix: call => call fastcc
  ret void
}
