; minimized, reaches 330a1029
define nofpclass(ninf pinf) half @f0(<{ ptr, ptr }> %arg1, ptr %arg2, i16 range(i16 -1, 0) %arg3) {
entry:
  call preserve_nonecc  void @llvm.memcpy.p0.p0.i16(ptr align 4 %arg2, ptr %arg2, i16 %arg3, i1 false)
  %v4 = call i32 @llvm.experimental.get.vector.length.i16(i16 %arg3, i32 4, i1 true)
  %v5 = notail call float @external6()
  %v7 = select i1 true cleanuppad, i32 %v4, i32 %v4
  unreachable
}
declare void @llvm.memcpy.p0.p0.i16(ptr, ptr, i16, i1)
declare i32 @llvm.experimental.get.vector.length.i16(i16, i32, i1)
declare float @external6()
