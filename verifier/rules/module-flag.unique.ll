!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"level", i32 1}
!1 = !{i32 2, !"level", i32 2} ; error: module-flag.unique, fix: level => depth
