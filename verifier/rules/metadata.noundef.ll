define void @f(ptr %p) {
  %v = load i8, ptr %p, !noundef !0 ; error: metadata.noundef, fix: !0 => !1
  store i8 0, ptr %p, !noundef !1 ; error: metadata.noundef, fix: , !noundef !1 =>
  ret void
}

!0 = !{i8 3}
!1 = !{}
