!10 = !DISubrange(count: !"4") ; error: debug-info.bound, fix: !"4" => 4
!11 = !DISubrange(lowerBound: !"0") ; error: debug-info.bound, fix: !"0" => 0
!12 = !DISubrange(upperBound: !"4") ; error: debug-info.bound, fix: !"4" => 4
!13 = !DISubrange(stride: !"1") ; error: debug-info.bound, fix: !"1" => 1
!14 = !DISubrangeType(lowerBound: !"0") ; error: debug-info.bound, fix: !"0" => 0
!15 = !DISubrangeType(upperBound: !"4") ; error: debug-info.bound, fix: !"4" => 4
!16 = !DISubrangeType(bias: !"1") ; error: debug-info.bound, fix: !"1" => 1
!nodes = !{!10, !11, !12, !13, !14, !15, !16}
