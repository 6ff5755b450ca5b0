; reaches b627168b b62716b6
target triple = "aarch64-apple-macosx14.0.0"
!llvm.module.flags = !{!0}
@used1 = global i8 0
@users2 = global <20 x ptr> splat (ptr @used1)
define internal i32 @f3(target("spirv.SignedImage", float, 1) %arg4, i1 %arg5, ...) local_unnamed_addr vscale_range(4, 4) {
entry:
  store target("aarch64.svcount") poison, ptr null, align 8
  call void @llvm.va_start.p0(ptr null)
  %v6 = va_arg ptr null, ptr
  call void @llvm.va_end.p0(ptr %v6)
  ret i32 3
}
define linkonce i32 @f7(float nofpclass(pnorm nnorm) %arg8) local_unnamed_addr cold {
entry:
  call void asm sideeffect "", ""()
  %v9 = load i32, ptr null
  %v10 = fsub float 0x7FF4000000000000, %arg8, !pcsections !11
  ret i32 1
}
!0 = !{i32 1, !"amdgpu_code_object_version", i32 500}
uselistorder ptr @used1, { 7, 11, 3, 1, 9, 2, 10, 16, 12, 6, 17, 14, 0, 4, 18, 5, 19, 8, 13, 15 }
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
!11 = !{}
