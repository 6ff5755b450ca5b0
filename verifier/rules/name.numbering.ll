define void @f(i32 %i) {
  %2 = add i32 %i, 1
  %1 = add i32 %i, 2 ; error: name.numbering, fix: %1 => %3
  ret void
}
