define void @f(ptr %p, i32 %i) {
  call void %p() [ "ptrauth"(i32 0) ] ; error: bundle.ptrauth, fix: i32 0 => i32 0, i64 0
  call void %p() [ "ptrauth"(i32 %i, i64 0) ] ; error: bundle.ptrauth, fix: %i => 0
  call void %p() [ "ptrauth"(i32 0, i8 0) ] ; error: bundle.ptrauth, fix: i8 => i64
  call void @llvm.donothing() [ "ptrauth"(i32 0, i64 0) ] ; error: bundle.ptrauth, fix: @llvm.donothing => %p
  ret void
}
