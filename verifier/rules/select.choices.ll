define void @f(i1 %b) {
  select i1 %b, i32 0, i64 1 ; error: select.choices, fix: i64 => i32
  ret void
}
