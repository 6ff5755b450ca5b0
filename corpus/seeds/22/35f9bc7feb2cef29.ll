; minimized, reaches b9b33307
define void @copy(ptr %from) {
entry:
  #dbg_value(i64 %retval.sroa.2.0.copyload, !0, !DIExpression(), !1)
  %retval.sroa.2.0.copyload = load i64, ptr %from
  ret void
}
!0 = !DILocalVariable(scope: !2)
!1 = !DILocation(scope: !2)
!2 = distinct !DISubprogram()
