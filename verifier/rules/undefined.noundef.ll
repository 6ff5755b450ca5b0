define noundef i32 @f() {
  call void @g(i32 poison) ; error: undefined.noundef, fix: poison => 1
  ret i32 undef ; error: undefined.noundef, fix: undef => 0
}

declare void @g(i32 noundef)
