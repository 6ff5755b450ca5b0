define void @f() {
entry:
  br label %next
next:
  %first = add i32 0, 0
  %second = phi i32 [ 0, %entry ] ; error: phi.position, fix: phi i32 [ 0, %entry ] => add i32 0, 0
  ret void
}
