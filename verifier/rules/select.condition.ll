define void @f(i1 %b, <4 x i1> %m) {
  select <4 x i1> %m, i32 0, i32 1 ; error: select.condition, fix: <4 x i1> %m => i1 %b
  ret void
}
