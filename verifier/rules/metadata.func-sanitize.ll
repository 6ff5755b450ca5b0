define void @f(ptr %p) !func_sanitize !0 {
  %v = load i8, ptr %p
  ret void
}

!0 = !{i32 846595819} ; error: metadata.func-sanitize, fix: } => , i32 7}
