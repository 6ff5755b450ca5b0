define void @f(i32 %i) {
  %sum = add i32 %i 1 ; error: syntax.grammar, mend: %i 1 => %i, 1
  ret void
}
