define i32 @f(i32 %a) {
  %sum = add i32 %a, %a
  ret i32 %sum
  uselistorder i32 %a, { 0, 1 } ; error: use-list.permutation, fix: 0, 1 => 1, 0
}
