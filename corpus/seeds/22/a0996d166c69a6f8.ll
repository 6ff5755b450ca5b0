; minimized, reaches 2f8b32da 2f95296b
define i32 @"\01_%n0"(i32 %x) {
"\5C":
  ret i32 %x
}
define ptr @f1() {
  ret ptr getelementptr (i8, ptr inttoptr (i64 8 to ptr), i64 127)
}
define dso_local ptr @f2(float nofpclass(sub) %arg3, target("custom", i8, 2) %arg4) gc "coreclr" personality ptr @__gxx_personality_v0 {
entry:
  %v5 = call double @llvm.vector.reduce.fmin.v4f64(<4 x double> zeroinitializer)
  %0 = call [4294967296 x i64] @llvm.experimental.gc.get.pointer.offset.p0(ptr null)
  %v7 = call i64 @llvm.experimental.gc.get.pointer.offset.p3(ptr @f2)
  ret ptr null
}
declare i32 @__gxx_personality_v0(...)
declare double @llvm.vector.reduce.fmin.v4f64(<4 x double>)
declare [4294967296 x i64] @llvm.experimental.gc.get.pointer.offset.p0(ptr)
declare i64 @llvm.experimental.gc.get.pointer.offset.p3(ptr)
