; minimized, reaches 33089e00 33089e10
define void @f27(target acq_rel ("spirv.Type", 1, 4, 32) %0) {
join47:
  call void @llvm.dbg.addr(metadata ptr null, metadata !0, metadata !DIExpression(DW_OP_constu, 0, DW_OP_minus))
  ret void
}
declare void @llvm.dbg.addr(metadata, metadata, metadata)
!0 = !DILocalVariable(scope: !1)
!1 = !DILexicalBlockFile(scope: !2)
!2 = !DILexicalBlockFile(scope: !3, discriminator: 1)
!3 = distinct !DILexicalBlock(scope: !4)
!4 = distinct !DISubprogram()
