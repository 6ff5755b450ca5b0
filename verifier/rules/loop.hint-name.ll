define void @f() {
  br label %loop
loop:
  br label %loop, !llvm.loop !0
}

!0 = distinct !{!0, !1}
!1 = !{null} ; error: loop.hint-name, fix: null => !"llvm.loop.mustprogress"
