define void @f(i32 %i) {
  %wide = add i64 %i, 1 ; error: ssa.type, fix: i64 => i32
  ret void
}
