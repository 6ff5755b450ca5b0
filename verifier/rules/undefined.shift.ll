define void @f(i32 %a) {
  %s = shl i32 %a, 32 ; error: undefined.shift, fix: , 32 => , 31
  ret void
}
