; minimized, reaches 3309d8ae
target triple = "nvptx64-nvidia-cuda"
declare ptr @callee0(i32, ...)
define ptr @thunk1(i32 %a, ...) "thunk" {
  %result = musttail call ptr (i32, ...) @callee0(i32 1, ...)
  %cast = bitcast ptr %result to ptr
  ret ptr %cast
}
!llvm.module.flags = !{!3}
define linkonce_odr protected void @f4(ptr %arg5, target("spirv.Image", float, 1) %arg6) local_unnamed_addr !prof !7 {
entry:
  %v8 = shufflevector <8 x i32> splat (i32 poison), <8 x i32> zeroinitializer, <8 x i32> poison
  call anyregcc void (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.void(i64 1, i32 16, ptr null, i32 0)
  br label %b9
b9:
  %v12 = load ppc_fp128, ptr null, !tbaa !14
  switch i8 bitcast (i8 -1 to i8), label %b10 []
b10:
  %v15 = and i8 3, 0
  br label %b11
b11:
  %v16 = extractelement <2 x i8> zeroinitializer, i8 %v15
  br label %b17
b17:
  call void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr %arg5, i32 0, i32 3, metadata !{!""})
  br i1 poison(), label %b18, label %b18
b18:
  %setup20 = call token @llvm.call.preallocated.setup(i32 2)
  call void @llvm.call.preallocated.teardown(token %setup20)
  br i1 false, label %b19, label %b19, !prof !21
b19:
  call void @llvm.nvvm.compiler.warn.p0(ptr %arg5)
  ret void
}
!3 = !{i32 8, !"least%n2", i32 2}
!7 = !{!"function_entry_count", i64 100}
declare void @llvm.experimental.patchpoint.void(i64, i32, ptr, i32, ...)
!13 = !{!"root"}
!14 = !{!"int", !13, i64 1}
declare void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr, i32, i32, metadata)
declare token @llvm.call.preallocated.setup(i32)
declare void @llvm.call.preallocated.teardown(token)
!21 = !{!"branch_weights", i32 9, i32 8}
declare void @llvm.nvvm.compiler.warn.p0(ptr)
