!llvm.module.flags = !{!0, !1, !2, !3}
!0 = !{i32 1, !"a"} ; error: module-flag.shape, fix: "a" => "a", i32 0
!1 = !{!"error", !"b", i32 0} ; error: module-flag.shape, fix: !"error" => i32 1
!2 = !{i32 9, !"c", i32 0} ; error: module-flag.shape, fix: 9 => 8
!3 = !{i32 1, i32 4, i32 0} ; error: module-flag.shape, fix: i32 4 => !"d"
