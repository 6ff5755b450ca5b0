; minimized, reaches 61cae582
define i8 @f4(ptr %arg5) {
  call void %arg5() [ "preallocated"(token none) ]
  ret i8 0
}
@g0 = alias i8, ptr @llvm.memcpy.p0i8.p0i8.i40
declare void @llvm.memcpy.p0i8.p0i8.i40(ptr, ptr, i8, i1)
