; minimized, reaches 3307ed32
target triple = "amdgcn-amd-amdhsa"
@llvm.global.annotations = private global [0 x i8] [], section b64 "llvm.metadata"
define void @f0(i1 %c) convergent {
  %entry = call token @llvm.experimental.convergence.entry()
  call void @converge() [ "convergencectrl"(token %entry), "custom"(ptr null) ]
  br label %loop
loop:
  %heart = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %entry) ]
  br label %body
body:
  call void @converge() [ "convergencectrl"(token %heart) ]
  br i1 %c, label %loop, label %done
done:
  call void @converge() [ "convergencectrl"(token %heart) ]
  ret void
}
define void @f1(<16 x i16> %arg2, <16 x i16> %arg3, i8 %arg4) {
  %v5 = call <16 x i16> @llvm.x86.avx2.pblendw(<16 x i16> %arg3, <16 x i16> %arg3, i8 -10)
  %v6 = tail call <16 x i16> @llvm.x86.avx2.pblendw(<16 x i16> %arg2, <16 x i16> %arg3, i8 -79)
  ret void
}
define linkonce noundef {} @f7(i32 noext %arg8, <vscale x 4 x ptr> inreg %arg9, ptr %arg10) unnamed_addr noredzone {
entry:
  %v11 = call ptr @external12() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue), "custom"(i32 %arg8) ]
  %v13 = alloca [4 x ptr]
  %v14 = xor i32 0, %arg8
  call void @llvm.experimental.memset.pattern.p0.f32.i32(ptr %arg10, float undef, i32 %arg8, i1 false)
  ret {} {}
}
declare token @llvm.experimental.convergence.entry()
declare void @converge() convergent
declare token @llvm.experimental.convergence.loop()
declare <16 x i16> @llvm.x86.avx2.pblendw(<16 x i16>, <16 x i16>, i8)
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)
declare ptr @external12()
declare void @llvm.experimental.memset.pattern.p0.f32.i32(ptr, float, i32, i1)
