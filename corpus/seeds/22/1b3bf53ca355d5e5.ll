; minimized, reaches 61478a5f
declare void @kernel3()
!nvvm.annotations = !{!0}
!0 = !{ptr @kernel3, !"reqntidy", i64 0, !"grid_constant", !1, !"grid_constant", !2}
!1 = !{i32 7}
!2 = !{}
