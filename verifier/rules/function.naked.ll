define void @f(i32 %i) naked {
  add i32 %i, 1 ; error: function.naked, fix: %i => 0
  ret void
}
