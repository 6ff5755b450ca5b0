define void @f() {
  %bytes = alloca [16 x i8], align 8
  %odd = getelementptr i8, ptr %bytes, i64 2
  %a = load i32, ptr %odd, align 4 ; error: undefined.alignment, fix: align 4 => align 2
  ret void
}
