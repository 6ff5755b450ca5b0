!named = !{!0}
!0 = !DISubrange(count: i128 4) ; error: debug-info.bound-width, fix: i128 4 => 4
