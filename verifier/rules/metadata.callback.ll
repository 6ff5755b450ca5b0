declare !callback !0 void @spawn(ptr, ptr)

!0 = !{!1}
!1 = !{i64 0, i64 2, i1 false} ; error: metadata.callback, fix: i64 2 => i64 1
