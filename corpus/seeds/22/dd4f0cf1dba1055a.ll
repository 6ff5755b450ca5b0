; minimized, reaches 33089f90
%struct13 = type { i32, ptr }
@list2 = appending global [1 x i32] [i32 1]
define void @f3(<8 x i64> %arg4, <8 x i64> %arg5, i32 %arg6, <8 x i64> %arg7, i8 %arg8) {
  %v9 = call <8 x i64> @llvm.x86.avx512.mask.vpshld.q.512(<8 x i64> splat (i64 127), <8 x i64> %arg7, i32 %arg6, <8 x i64> %arg4, i8 %arg8)
  ret void
}
declare swiftcc void @thrower10(ptr swifterror)
define swiftcc void @catcher11(ptr swifterror %inherited, ptr %plain) {
  %own = alloca swifterror ptr
  store ptr null, ptr %own
  call swiftcc void undef(ptr swifterror %inherited)
  %error = load ptr, ptr %inherited
  ret void
}
define weak dllexport i32 @f12(i1 %arg18, target("custom", i8, 2) %arg19, %struct13 %arg20) memory(none) !dbg !5 {
entry:
  %v22 = call ptr @llvm.threadlocal.address.p0(ptr @local21)
  tail call void @llvm.dbg.addr(metadata ptr undef, metadata !8, metadata !DIExpression()), !dbg !9
  %v27 = call half @llvm.fptrunc.round.f16.f32(float 0x7FF0000000000000, metadata !"round.towardzero")
  br label %b28
b28:
  %v35 = call half @llvm.fptrunc.round.f16.f32(float 0x36A0000000000000, metadata !"round.towardzero")
  br i1 %arg18, label %b29, label %b30
b29:
  %p36 = phi ptr [ %v22, %b28 ]
  call void @llvm.memmove.p0.p0.i16(ptr align 4 %v22, ptr %p36, i16 0, i1 false)
  br label %b31, !llvm.loop !11
b30:
  %p39 = phi <2 x ptr> [ poison, %b28 ]
  %v40 = call <3 x i5> @llvm.umax(<3 x i5> <i5 poison, i5 poison, i5 3>, <3 x i5> <i5 12, i5 1, i5 1>)
  ret i32 undef, !dbg !12
b31:
  %v42 = call <5 x i32> @llvm.masked.load.v5i32.p0(ptr %v22, i32 4, <5 x i1> undef, <5 x i32> undef)
  switch i32 60, label %b32 [
    i32 1, label %b33
    i32 -1, label %b33
  ], !prof !13
b32:
  %flag44 = freeze i1 true
  %v45 = call <5 x i32> @llvm.ctlz.v5i32(<5 x i32> %v42, i1 true)
  ret i32 255, !dbg !14
b33:
  %p47 = phi <vscale x 2 x ptr> [ splat (ptr undef), %b31 ], [ splat (ptr undef), %b31 ]
  call void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr %p36, i32 45, i32 3, metadata !{!""})
  br label %b34, !llvm.loop !17
b34:
  %p51 = phi <4 x ptr> [ splat (ptr null), %b33 ]
  %v52 = call <1 x i64> @llvm.lround.v1i64.v1f80(<1 x x86_fp80> zeroinitializer), !nofree !19
  ret i32 1
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Ada, file: !1, producer: "llvet", emissionKind: NoDebug, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!1 = !DIFile(filename: "a.c", directory: "/src")
declare <8 x i64> @llvm.x86.avx512.mask.vpshld.q.512(<8 x i64>, <8 x i64>, i32, <8 x i64>, i8)
!2 = !DINamespace(name: "space", scope: !0)
!3 = !{null}
!4 = !DISubroutineType(types: !3)
!5 = distinct !DISubprogram(name: "f", scope: !2, file: !1, line: 34, type: !4, spFlags: DISPFlagDefinition, unit: !0)
@local21 = thread_local global i32 0
declare ptr @llvm.threadlocal.address.p0(ptr)
!6 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2, column: 3)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocalVariable(name: "v", scope: !6, file: !1, line: 24, type: !7)
declare void @llvm.dbg.addr(metadata, metadata, metadata)
!9 = !DILocation(line: 35, column: 1, scope: !5)
declare half @llvm.fptrunc.round.f16.f32(float, metadata)
declare void @llvm.memmove.p0.p0.i16(ptr, ptr, i16, i1)
!10 = !DILocation(line: 8, column: 1, scope: !5, isImplicitCode: true)
!11 = distinct !{!11, !10}
!12 = !DILocation(line: 96, column: 1, scope: !5)
declare <5 x i32> @llvm.masked.load.v5i32.p0(ptr, i32, <5 x i1>, <5 x i32>)
!13 = !{!"branch_weights", i32 1, i32 7, i32 1}
declare <5 x i32> @llvm.ctlz.v5i32(<5 x i32>, i1)
!14 = !DILocation(line: 65, column: 1, scope: !5, isImplicitCode: true)
declare void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr, i32, i32, metadata)
!15 = !DILocation(line: 27, column: 1, scope: !5)
!16 = !DILocation(line: 88, column: 1, scope: !5)
!17 = distinct !{!17, !15, !{!16}}
declare <1 x i64> @llvm.lround.v1i64.v1f80(<1 x x86_fp80>)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!18}
!18 = !{i32 2, !"Debug Info Version", i32 3}
!19 = !{}
