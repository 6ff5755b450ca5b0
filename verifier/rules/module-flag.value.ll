!llvm.module.flags = !{!0, !1, !2, !3, !4}
!0 = !{i32 7, !"max", !"1"} ; error: module-flag.value, fix: !"1" => i32 1
!1 = !{i32 8, !"min", i32 -1} ; error: module-flag.value, fix: -1 => 1
!2 = !{i32 5, !"append", i32 1} ; error: module-flag.value, fix: i32 1 => !{i32 1}
!3 = !{i32 3, !"require", i32 1} ; error: module-flag.value, fix: i32 3 => i32 2
!4 = !{i32 3, !"another", !{i32 1, i32 1}} ; error: module-flag.value, fix: i32 3 => i32 2
