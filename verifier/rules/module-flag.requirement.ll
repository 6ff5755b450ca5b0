!llvm.module.flags = !{!0, !1, !2}
!0 = !{i32 1, !"level", i32 1} ; error: module-flag.requirement, fix: "level", i32 1 => "level", i32 2
!1 = !{i32 3, !"needs", !{!"level", i32 2}}
!2 = !{i32 3, !"needs", !{!"depth", i32 2}} ; error: module-flag.requirement, fix: i32 3 => i32 2
