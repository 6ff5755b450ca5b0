define void @f(ptr %p, i32 %i) {
  call void %p() [ "ptrauth"(i32 0) ] ; error: bundle.ptrauth, mend: i32 0 => i32 0, i64 0
  call void %p() [ "ptrauth"(i32 %i, i64 0) ] ; error: bundle.ptrauth, mend: %i => 0
  call void %p() [ "ptrauth"(i32 0, i8 0) ] ; error: bundle.ptrauth, mend: i8 => i64
  call void @llvm.donothing() [ "ptrauth"(i32 0, i64 0) ] ; error: bundle.ptrauth, mend: @llvm.donothing => %p
  ret void
}
