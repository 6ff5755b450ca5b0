define void @f() {
  %out = callbr i32 asm "", "=r,!i,!i,!i"() to label %direct [label %late, label %shared, label %other]
direct:
  call i32 @llvm.callbr.landingpad.i32(i32 %out) ; error: intrinsic.callbr-landingpad, fix: call i32 @llvm.callbr.landingpad.i32(i32 %out) =>
  br label %further
further:
  call i32 @llvm.callbr.landingpad.i32(i32 %out) ; error: intrinsic.callbr-landingpad, fix: call i32 @llvm.callbr.landingpad.i32(i32 %out) =>
  ret void
late:
  fence acquire
  call i32 @llvm.callbr.landingpad.i32(i32 %out) ; error: intrinsic.callbr-landingpad, fix: fence acquire =>
  br label %shared
shared:
  call i32 @llvm.callbr.landingpad.i32(i32 %out) ; error: intrinsic.callbr-landingpad, fix: br label %shared => ret void
  ret void
other:
  call i32 @llvm.callbr.landingpad.i32(i32 0) ; error: intrinsic.callbr-landingpad, fix: i32 0 => i32 %out
  ret void
}
