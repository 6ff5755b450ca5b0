; minimized, reaches 618c85b1 618c85d8
define ptr @llvm.trap(i8 %arg11, i8 %arg12, i8 %arg13) {
  %1 = call ptr @llvm.trap(i8 %arg11, i8 %arg12, i8 0)
  ret ptr zeroinitializer
}
