define void @f(i1 %again) {
entry:
  br label %body
body:
  br i1 %again, label %body, label %done, !llvm.loop !0 ; error: loop.identity, fix: !{!1} => !{!0, !1}
done:
  ret void
}

!0 = distinct !{!1}
!1 = !{!"llvm.loop.mustprogress"}
