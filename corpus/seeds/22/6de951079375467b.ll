; minimized, reaches 630dfca0
define void @f6.v4i1() {
  %1 = select i1 false, i8 %v19, i8 %v19
  %v19 = call i8 @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i8 0, ptr @llvm.x86.avx10.vpdpbuud.512)
  ret void
}
declare i8 @llvm.x86.avx10.vpdpbuud.512(i8)
declare i8 @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32()
