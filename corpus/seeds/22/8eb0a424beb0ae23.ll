; minimized, reaches 2f80fc87 2f80fcb3 2f80fcd1 2f80fce5 33094648
source_filename = "a b\C3\A9.c"
define amdgpu_cs_chain void @f0(i32 inreg %scalar, i32 %vector) {
  %v1 = call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 1, i32 %vector)
  ret void
}
define x86_intrcc void @handler2(ptr byval(<4 x i64>) %frame) {
  ret void
}
define <3 x ptr> @f3(<1 x ptr> noundef %arg4) unnamed_addr #5 section ".text.hot" {
entry:
  tail call void @llvm.dbg.value(metadata !{}, metadata !8, metadata !DIExpression())
  %v9 = call ptr @external10() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue), "custom"(i32 -128) ]
  %v11 = call <256 x double> @llvm.ve.vl.vmulsl.vvvmvl(<256 x double> splat (double +1.5e+2), <256 x double> zeroinitializer, <256 x i1> splat (i1 false), <256 x double> splat (double 0.0), i32 1)
  %v12 = call i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.i64(i64 1, i32 16, ptr null, i32 1, ptr %v9)
  %guard13 = alloca ptr
  call void @llvm.stackprotector(ptr %v9, ptr %guard13)
  ret <3 x ptr> zeroinitializer
}
declare i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32, i32)
attributes #5 = { nounwind sanitize_hwaddress }
!6 = distinct !DILexicalBlock(scope:, file:, line: 2, column: 3)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocalVariable(name: "v", scope: !6, file:, line: 92, type: !7)
declare void @llvm.dbg.value(metadata, metadata, metadata)
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)
declare ptr @external10()
declare <256 x double> @llvm.ve.vl.vmulsl.vvvmvl(<256 x double>, <256 x double>, <256 x i1>, <256 x double>, i32)
declare i64 @llvm.experimental.patchpoint.i64(i64, i32, ptr, i32, ...)
declare void @llvm.stackprotector(ptr, ptr)
