define void @f(ptr %list) {
  call void @llvm.va_start.p0(ptr %list) ; error: intrinsic.va-start, fix: @f(ptr %list => @f(ptr %list, ...
  ret void
}
