define void @f(i32 %i) {
  %sum = add i32 %i, %nowhere ; error: name.undefined, fix: %nowhere => 1
  ret void
}
