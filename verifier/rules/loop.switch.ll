define void @f(i1 %again) {
entry:
  br label %body
body:
  br i1 %again, label %body, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.distribute.enable", !"yes"} ; error: loop.switch, fix: !"yes" => i1 true
