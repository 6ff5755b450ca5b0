define void @f(ptr %p) {
  %v = load i8, ptr %p, !invariant.load !0 ; error: metadata.invariant-load, fix: !0 => !1
  store i8 0, ptr %p, !invariant.load !1 ; error: metadata.invariant-load, fix: , !invariant.load !1 =>
  ret void
}

!0 = !{i8 3}
!1 = !{}
