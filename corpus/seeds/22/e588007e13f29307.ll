; minimized, reaches 33094eed
target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"
%struct7 = type { i64, i64, float }
!llvm.errno.tbaa = !{!5}
define void @f6(ptr captures(address_is_null) %arg13, target("spirv.Type", i8, 1, 4, 32) %arg14, %struct7 %arg15) unnamed_addr optsize personality ptr @rust_eh_personality !dbg !8 {
entry:
  #dbg_declare(ptr null, !17, !DIExpression(), !18)
  %v19 = icmp slt i64 3, 0, !annotation !20
  br label %call21
call21:
  %result22 = invoke double @external27() to label %join23 unwind label %pad24
pad24:
  %before25 = phi double [ undef, %call21 ]
  %caught26 = landingpad { ptr, i32 } cleanup
  br label %join23
join23:
  %v28 = phi double [ %result22, %call21 ], [ %before25, %pad24 ]
  ret void
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_BLISS, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, macros: !30, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!31}
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !{!"root"}
!3 = !{!"char", !2, i64 0}
!4 = !{!"int", !3, i64 0}
!5 = !{!4, !4, i64 0}
declare i32 @rust_eh_personality(...)
!9 = !DINamespace(name: "space", scope: null, exportSymbols: true, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8, scope: !8)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{null, !10}
!12 = !DISubroutineType(types: !11)
!8 = distinct !DISubprogram(name: "f", scope: !9, file: !1, line: 46, type: !12, spFlags: DISPFlagDefinition, unit: !0)
!16 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!17 = !DILocalVariable(name: "v", scope: !8, file: !1, line: 88, type: !16)
!18 = !DILocation(line: 52, column: 1, scope: !8)
!20 = !{!{!"b", !"b", !"b", !"b"}}
declare double @external27()
!29 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "NAME", value: "1")
!30 = !{!29, !29, !29, !29, !29, !29, !29, !29, !29, !29, !29, !29, !29, !29, !29, !29}
!31 = !{i32 2, !"Debug Info Version", i32 3}
