define void @f(i32 %i) {
  %sum = add i32 %i 1 ; error: syntax.grammar, fix: %i 1 => %i, 1
  ret void
}
