define i32 @f(i32 %a) {
  %sum = add i32 %a, %a
  ret i32 %sum
  uselistorder i32 %a, { 2, 1, 0 } ; error: use-list.count, fix: 2, =>
}
