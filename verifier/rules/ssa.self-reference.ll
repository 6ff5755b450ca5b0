define void @f() {
  %count = add i32 %count, 1 ; error: ssa.self-reference, fix: i32 %count => i32 0
  ret void
}
